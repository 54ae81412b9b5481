import { Textarea } from "@/components/ui/textarea";

/** A comment, closed or not, or a heading. Captured, so that `split` keeps them at its odd places. */
const COMMENT_OR_HEADING = /(<!--[\s\S]*?(?:-->|(?![\s\S]))|^#{1,6} .*)/m;

/** The text and its coloured copy must wrap alike. */
const TEXT_CLASSES = "px-4 py-3 font-mono text-base leading-6 sm:text-[0.8125rem] sm:leading-6";

interface MarkdownFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** A plain text area over a coloured copy of its text, which also gives it its height. */
export function MarkdownField({ label, value, onChange }: MarkdownFieldProps) {
  return (
    <div className="relative rounded-2xl bg-surface shadow-card">
      <div
        aria-hidden
        className={`min-h-72 border border-transparent whitespace-pre-wrap forced-colors:invisible ${TEXT_CLASSES}`}
      >
        {value.split(COMMENT_OR_HEADING).map((part, index) => (
          <span key={index} className={index % 2 === 0 ? undefined : colourOf(part)}>
            {part}
          </span>
        ))}
        {"\n"}
      </div>
      <Textarea
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className={`absolute inset-0 h-full resize-none overflow-hidden rounded-2xl bg-transparent not-forced-colors:[-webkit-text-fill-color:transparent] pointer-coarse:h-full ${TEXT_CLASSES}`}
      />
    </div>
  );
}

const colourOf = (markup: string) => (markup.startsWith("#") ? "font-semibold text-accent" : "text-subtle");
