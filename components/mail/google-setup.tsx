import { CopyField } from "@/components/ui/copy-field";
import { Step, Steps } from "@/components/ui/steps";

interface GoogleSetupProps {
  redirectUris: { gmail: string; signIn: string };
  envFile: string;
}

export function GoogleSetup({ redirectUris, envFile }: GoogleSetupProps) {
  return (
    <Steps>
      <Step title="Make a project and enable the Gmail API">
        <p>
          It is free. Start in the{" "}
          <a
            className="link"
            href="https://console.cloud.google.com/apis/library/gmail.googleapis.com"
            target="_blank"
            rel="noreferrer"
          >
            Google Cloud console
          </a>
          .
        </p>
      </Step>
      <Step title="Set up the consent screen, and publish it">
        <p>
          Under Google Auth Platform → Audience, choose External, then <strong>Publish app</strong>. An app
          left in Testing loses its access every 7 days. Personal use needs no verification: Google shows a
          warning that you can pass with “Advanced”.
        </p>
      </Step>
      <Step title="Create an OAuth client of type “Web application”">
        <p>Give it both of these redirect URIs, exactly.</p>
        <CopyField label="Gmail redirect URI" value={redirectUris.gmail} />
        <CopyField label="sign-in redirect URI" value={redirectUris.signIn} />
      </Step>
      <Step title="Add its ID and secret, and restart Keepsake">
        <p>
          Set them in the environment, or in <code className="code wrap-anywhere">{envFile}</code>.
        </p>
        <CopyField label="Google settings" value={"AUTH_GOOGLE_ID=\nAUTH_GOOGLE_SECRET="} />
      </Step>
    </Steps>
  );
}
