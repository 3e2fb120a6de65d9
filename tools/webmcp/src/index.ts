/** Lets an agent in the browser play the game in the page, through WebMCP. */

export {
  createGodotWebBridge,
  createGuaInPageBridge,
  createUnityWebGlBridge,
  type GuaBridge,
  type GuaBridgeOptions,
  type GuaInPagePort,
  type PortCommand,
} from "./bridge.ts";
export type { CallOptions } from "./deadline.ts";
export { GuaWebError } from "./errors.ts";
export {
  type GuaWebMcpOptions,
  type GuaWebMcpRegistration,
  type ModelContext,
  registerGuaWebMcp,
  type WebMcpTool,
} from "./register.ts";
