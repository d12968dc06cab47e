/**
 * A table for a spreadsheet, which runs any cell that starts as a formula does unless an apostrophe comes first.
 * Excel needs the byte-order mark to read UTF-8, and semicolons where numbers have a decimal comma.
 * @param {(string | number | null)[][]} rows
 * @param {boolean} hasDecimalComma
 */
export function csvOf(rows, hasDecimalComma) {
  /** @param {string | number | null} value */
  const cell = (value) => {
    if (value === null) return "";
    if (typeof value === "number") return String(+value.toFixed(2)).replace(".", hasDecimalComma ? "," : ".");
    // A spreadsheet that expects the other separator ignores the quotes, and starts a cell after it or a line break.
    const starts = hasDecimalComma
      ? /(^|[,\r\n])(?=[\s"]{0,99}[=+\-@＝＋－＠])/g
      : /(^|[;\r\n])(?=[\s"]{0,99}[=+\-@＝＋－＠])/g;
    return `"${value.replace(starts, "$1'").replaceAll('"', '""')}"`;
  };
  return `\ufeff${rows.map((row) => `${row.map(cell).join(hasDecimalComma ? ";" : ",")}\r\n`).join("")}`;
}
