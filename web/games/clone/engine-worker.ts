import { expose } from "comlink";
import { engineTasksOf } from "../engine-tasks";
import { evaluator } from "./engine/evaluator";
import { explainer } from "./explainer";

expose(engineTasksOf(evaluator, explainer));
