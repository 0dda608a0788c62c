import type { TableProps } from "../controls";

export interface SheetProps extends TableProps {
  onClose(): void;
}
