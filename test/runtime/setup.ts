import { afterAll, beforeAll } from "vitest";
import { Client } from "../support/client";
import { Runtime } from "../support/runtime";

export const runtime = new Runtime();
export const stranger = () => new Client(runtime.fetch);
export const player = () => stranger().identify();

beforeAll(() => runtime.start(), 120_000);
afterAll(() => runtime.stop());
