import "./qr-code.css";
import { useLoaded } from "./use-loaded";

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

const loadEncoder = async () => {
  const { encode } = await import("uqr");
  return { encode };
};

export function QrCode({ text, label }: { text: string; label: string }) {
  const code = useLoaded(loadEncoder)?.encode(text, { ecc: "M", border: QUIET_ZONE });
  if (!code) return <div class="qr-code" />;
  const squares = code.data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}
