import { useMemo } from "preact/hooks";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { NameField, ownName, TypedName } from "../../ui/name-field";
import type { SheetProps } from "./sheet-props";

export function Rename({ situation: { match, session, plays, act }, onClose }: SheetProps) {
  const fields = useMemo(
    () => plays.map((seat) => ({ seat, name: new TypedName(match.seats[seat]?.name ?? "") })),
    [],
  );

  function save(event: Event) {
    event.preventDefault();
    if (fields.some(({ name }) => name.isTooLong)) return;
    for (const { seat, name } of fields) {
      void act({ type: "rename", name: name.cleaned }, seat);
      if (seat === match.you) ownName.type(name.cleaned);
    }
    onClose();
  }

  return (
    <Dialog heading={t(session.kind === "shared" ? "menu.names" : "menu.name")} onClose={onClose}>
      <form onSubmit={save}>
        {fields.map(({ seat, name }, index) => (
          <NameField
            key={seat}
            name={name}
            label={session.kind === "shared" ? t("seat.default.shared", seat + 1) : undefined}
            autofocus={index === 0}
          />
        ))}
        <Button type="submit" look="primary">
          {t("rename.save")}
        </Button>
      </form>
    </Dialog>
  );
}
