/** One comparison, with both sides measured in the same run. */
export interface Row {
  readonly measure: string;
  readonly ours: number;
  readonly baseline: number;
  readonly unit: string;
  /** What the baseline is. */
  readonly against: string;
  /** Upper bounds on ours / baseline, on ours - baseline, and on ours. */
  readonly goal?: { readonly ratio?: number; readonly difference?: number; readonly value?: number };
}
