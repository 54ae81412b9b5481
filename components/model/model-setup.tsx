import { Card } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Section } from "@/components/ui/section";
import { Tabs } from "@/components/ui/tabs";

const PROVIDERS = [
  {
    label: "OpenAI",
    lines: ["OPENAI_API_KEY=sk-…"],
    note: "Receipts and notes are sent to OpenAI, which is asked not to store them.",
  },
  {
    label: "Ollama",
    lines: ["OPENAI_BASE_URL=http://localhost:11434/v1", "KEEPSAKE_MODEL=your-model"],
    note: "Nothing leaves your computer. Any OpenAI-compatible server works the same way. Under Docker Compose, write host.docker.internal for localhost.",
  },
  {
    label: "Vertex AI",
    lines: ["VERTEX_SERVICE_ACCOUNT_PATH=/path/to/key.json"],
    note: "Enable the Vertex AI API in the project, and give the service account the Vertex AI User role.",
  },
];

export function ModelSetup({ envFile }: { envFile: string }) {
  const tabs = PROVIDERS.map(({ label, lines, note }) => ({
    value: label,
    label,
    content: (
      <div className="space-y-2">
        {lines.map((line) => (
          <CopyField key={line} value={line} label={`${line.split("=")[0]} setting`} />
        ))}
        <p className="pt-1 text-muted">{note}</p>
      </div>
    ),
  }));
  return (
    <Section
      title="Add a model"
      description={
        <>
          A model reads unusual receipts better. Put these lines in{" "}
          <code className="code break-all">{envFile}</code> and restart Keepsake.
        </>
      }
    >
      <Card>
        <Tabs label="Provider" tabs={tabs} />
      </Card>
    </Section>
  );
}
