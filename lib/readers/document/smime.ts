// S/MIME's opaque form (RFC 5652). The signature is not checked, so a signed mail is trusted no more than another.
import type { BaseBlock } from "asn1js";

const SIGNED_DATA = "1.2.840.113549.1.7.2";
const ENCRYPTED_DATA = ["1.2.840.113549.1.7.3", "1.2.840.113549.1.9.16.1.23"];
/** BER may cut the content into pieces of a thousand bytes. */
const MAX_NODES = 100_000;

/** What a .p7m holds, in DER or BER. */
export async function openSmime(bytes: Uint8Array): Promise<Uint8Array | "encrypted" | "damaged"> {
  const { fromBER, Constructed, ObjectIdentifier, OctetString } = await import("asn1js");
  const childrenOf = (node?: BaseBlock): BaseBlock[] =>
    node instanceof Constructed ? node.valueBlock.value : [];
  const piecesOf = (node?: BaseBlock): Uint8Array[] => {
    if (!(node instanceof OctetString)) return [];
    return node.idBlock.isConstructed
      ? node.valueBlock.value.flatMap(piecesOf)
      : [node.valueBlock.valueHexView];
  };

  const options = {
    maxNodes: MAX_NODES,
    maxContentLength: bytes.length,
    parseEmbedded: false,
    copyInput: false,
  };
  const { offset, result } = fromBER(bytes, options);
  const [type, body] = offset === -1 ? [] : childrenOf(result);
  const id = type instanceof ObjectIdentifier ? type.getValue() : "";
  if (ENCRYPTED_DATA.includes(id)) return "encrypted";
  if (id !== SIGNED_DATA) return "damaged";
  const [_version, _digests, encapsulated] = childrenOf(childrenOf(body)[0]);
  const [_type, content] = childrenOf(encapsulated);
  return Buffer.concat(piecesOf(childrenOf(content)[0]));
}
