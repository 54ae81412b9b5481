"use client";

import { createContext, type ReactNode, use, useId } from "react";
import { cn } from "./cn";

interface ControlProps {
  id?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

const FieldContext = createContext<ControlProps>({});

/** The attributes that tie a control to the label, hint and error of the Field around it. */
export const useFieldControl = (): ControlProps => use(FieldContext);

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  /** Shown in place of the hint. */
  error?: string | null;
  className?: string;
  children: ReactNode;
}

export function Field({ label, hint, error, className, children }: FieldProps) {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={cn("flex min-w-0 flex-col gap-1.5", className)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <FieldContext value={{ id, "aria-describedby": noteId, "aria-invalid": Boolean(error) }}>
        {children}
      </FieldContext>
      {noteId && (
        <p
          id={noteId}
          role={error ? "alert" : undefined}
          className={cn("text-[0.8125rem]", error ? "text-danger" : "text-subtle")}
        >
          {error || hint}
        </p>
      )}
    </div>
  );
}
