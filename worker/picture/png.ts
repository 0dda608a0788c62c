import type { Colour } from "#core/games/preview";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const MOST_COLOURS = 256;
/** Bit depth 8, colour type "palette", and the only compression, filtering and no interlacing. */
const PALETTE_IMAGE = [8, 3, 0, 0, 0];

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** One byte a pixel, which keeps drawing and deflating to a few milliseconds. */
export class PaletteImage {
  /** As PNG has them: each row after a byte that names its filter, here always none. */
  private readonly rows: Uint8Array;
  private readonly palette = new Map<Colour, number>();

  constructor(
    private readonly width: number,
    private readonly height: number,
    background: Colour,
  ) {
    this.rows = new Uint8Array((width + 1) * height);
    this.indexOf(background);
  }

  indexOf(colour: Colour): number {
    const known = this.palette.get(colour);
    if (known !== undefined) return known;
    if (this.palette.size === MOST_COLOURS) throw new Error("The picture has too many colours.");
    this.palette.set(colour, this.palette.size);
    return this.palette.size - 1;
  }

  fillSquare(left: number, top: number, size: number, colour: Colour): void {
    const index = this.indexOf(colour);
    for (let y = top; y < top + size; y++) {
      this.rows.fill(index, this.offsetOf(left, y), this.offsetOf(left + size, y));
    }
  }

  /** `tile` is a square of palette indexes. */
  paste(left: number, top: number, size: number, tile: Uint8Array): void {
    for (let y = 0; y < size; y++) {
      this.rows.set(tile.subarray(y * size, (y + 1) * size), this.offsetOf(left, top + y));
    }
  }

  async encode(): Promise<ArrayBuffer> {
    const deflating = new Blob([this.rows]).stream().pipeThrough(new CompressionStream("deflate"));
    const colours = [...this.palette.keys()].flatMap((colour) => bytesOf(colour).slice(1));
    return new Blob([
      Uint8Array.from(SIGNATURE),
      chunk("IHDR", [...bytesOf(this.width), ...bytesOf(this.height), ...PALETTE_IMAGE]),
      chunk("PLTE", colours),
      chunk("IDAT", await new Response(deflating).bytes()),
      chunk("IEND", []),
    ]).arrayBuffer();
  }

  private offsetOf(x: number, y: number): number {
    return y * (this.width + 1) + 1 + x;
  }
}

const bytesOf = (word: number): number[] => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff);

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const bytes = new Uint8Array(12 + data.length);
  bytes.set([...bytesOf(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  let crc = 0xffffffff;
  for (const byte of bytes.subarray(4, -4))
    crc = (CRC_TABLE[(crc ^ byte) & 0xff] ?? 0) ^ (crc >>> 8);
  bytes.set(bytesOf(~crc), bytes.length - 4);
  return bytes;
}
