import { z } from "zod";

type JsonSchema = z.core.JSONSchema.JSONSchema;

function typeOf(schema: JsonSchema | boolean): string {
  if (typeof schema === "boolean") return "any";
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join("|");
  if (schema.anyOf) return schema.anyOf.map(typeOf).join("|");
  if (schema.items) return `[${[schema.items].flat().map(typeOf).join(", ")}, ...]`;
  if (!schema.properties) return [schema.type ?? "any"].flat().join("|");
  const fields = Object.entries(schema.properties).map(([name, field]) => {
    const meaning = typeof field === "object" && field.description ? ` (${field.description})` : "";
    return `${name}: ${typeOf(field)}${meaning}`;
  });
  return `{${fields.join(", ")}}`;
}

/**
 * A compatible server only constrains sampling with the schema, so the model never reads the fields' descriptions
 * unless they are in the prompt. This form is much shorter than JSON Schema.
 */
export const withSchema = (instructions: string, schema: z.ZodType): string =>
  `${instructions}\n\nAnswer with one line of JSON in this form:\n${typeOf(z.toJSONSchema(schema))}`;
