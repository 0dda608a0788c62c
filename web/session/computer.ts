import { signal } from "@preact/signals";
import { POLICIES } from "#core/match/policy";
import { Seat } from "#core/sides";
import { type Level, THINKING_MS, TOP_LEVEL } from "../engine/levels";
import { type Engine, engineErrorOf, newEngine } from "../games/computer";
import { t } from "../locales";
import { DeviceSession } from "./device";
import { type DeviceRecord, loadFromDevice, saveToDevice } from "./device-store";
import { type Computer, type Hint, type Snapshot, timeLeft } from "./session";

const COMPUTER_SEAT = Seat.Guest;
/** An answer that came at once would be on the board before the player's own move had landed. */
const LEAST_PAUSE_MS = 450;
/** On a clock, it spends this share of what it has left. */
const SHARE_OF_CLOCK = 1 / 30;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A match on this device in which the computer has the guest's seat. */
export class ComputerSession extends DeviceSession implements Computer {
  override readonly policy = POLICIES.computer;
  readonly computer = this;
  readonly hint = signal<Hint | null>(null);

  private engine?: Engine;
  /** The turn that it is thinking about, or has answered. */
  private answering: number | null = null;

  constructor(
    id: string,

    public level: Level,
  ) {
    super(id);
  }

  override close(): void {
    super.close();
    this.engine?.stop();
    this.answering = null;
  }

  setLevel(level: Level): void {
    const record = loadFromDevice(this.id);
    if (record) saveToDevice({ ...record, level });
    this.open();
  }

  async askForHint(): Promise<void> {
    const match = this.snapshot.value;
    if (!match || match.toMove !== match.you || this.hint.value) return;
    const asked = { move: null };
    this.hint.value = asked;
    const move = await this.choose(match, TOP_LEVEL, THINKING_MS);
    if (this.hint.value === asked) this.hint.value = move === null ? null : { move };
  }

  protected override show(record: DeviceRecord): void {
    if (record.match.turn !== this.snapshot.value?.turn) this.hint.value = null;
    this.level = record.level ?? this.level;
    super.show(record);
    const match = this.snapshot.value;
    if (match?.toMove === COMPUTER_SEAT && this.answering !== match.turn) void this.answer(match);
  }

  protected override present(view: Snapshot): Snapshot {
    const computer = { name: t("computer.name"), online: true, awayUntil: null };
    return { ...view, you: Seat.Host, seats: [view.seats[0], computer] };
  }

  private async answer(match: Snapshot): Promise<void> {
    const { turn } = match;
    const spare = (timeLeft(match, COMPUTER_SEAT) ?? Infinity) * SHARE_OF_CLOCK;
    this.answering = turn;
    const [move] = await Promise.all([
      this.choose(match, this.level, Math.min(THINKING_MS, spare)),
      pause(Math.min(LEAST_PAUSE_MS, spare)),
    ]);
    if (this.answering !== turn) return;
    if (move === null) {
      this.answering = null;
      return;
    }
    // The move may have been taken back meanwhile, or answered in another tab, or time run out.
    this.open();
    if (this.snapshot.value?.turn === turn)
      await this.act(COMPUTER_SEAT, { type: "move", move, turn });
  }

  private choose({ game, options, start, moves }: Snapshot, level: Level, ms: number) {
    const seed = Math.random() * 2 ** 32;
    this.engine ??= newEngine(game);
    return this.engine
      .run((engine) => engine.choose({ options, start, moves }, level, ms, seed))
      .catch((error) => {
        this.error.value = engineErrorOf(error);
        return null;
      });
  }
}
