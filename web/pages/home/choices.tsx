import "./choices.css";
import { useId } from "preact/hooks";

interface Props<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  labelOf(value: Value): string;
  isChosen(value: Value): boolean;
  onChoose(value: Value): void;
}

/** A row of alternatives. */
export function Choices<Value>({ label, values, labelOf, isChosen, onChoose }: Props<Value>) {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      <div>
        {values.map((value) => (
          <label key={labelOf(value)}>
            <input
              type="radio"
              name={name}
              checked={isChosen(value)}
              onChange={() => onChoose(value)}
            />
            {labelOf(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
