// PaddleOCR's PP-OCRv4 models, on ONNX Runtime's WebAssembly build. scripts/build.ts puts both in dist/ocr.
import { readFile } from "node:fs/promises";
import { env, InferenceSession, Tensor } from "onnxruntime-web";

const fileOf = (name: string) => readFile(new URL(`ocr/${name}`, import.meta.url));

/** Takes planes of blue, green and red, from -1 to 1. */
type Model = (planes: Float32Array, width: number, height: number) => Promise<Float32Array>;

export interface Models {
  /** For each pixel, how likely it is to be in a line of text. */
  detect: Model;
  /** For each step along a line, how likely each of `letters` is. */
  recognise: Model;
  /** The first stands for no letter. */
  letters: string[];
}

async function loadModel(name: string): Promise<Model> {
  const session = await InferenceSession.create(await fileOf(name), { logSeverityLevel: 3 });
  const [input = "", output = ""] = [session.inputNames[0], session.outputNames[0]];
  return async (planes, width, height) => {
    const results = await session.run({ [input]: new Tensor(planes, [1, 3, height, width]) });
    const data = results[output]?.data;
    if (!(data instanceof Float32Array)) throw new Error(`${name} gave no scores`);
    return data;
  };
}

export async function loadModels(): Promise<Models> {
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = await fileOf("runtime.wasm");
  const dictionary = (await fileOf("letters.txt")).toString().replace(/\n$/, "").split("\n");
  return {
    detect: await loadModel("detect.onnx"),
    recognise: await loadModel("recognise.onnx"),
    letters: ["", ...dictionary, " "],
  };
}
