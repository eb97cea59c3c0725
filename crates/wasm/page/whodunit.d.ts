// What wasm-bindgen generates from src/lib.rs.

export default function load(): Promise<unknown>;
export function respond(request: string): string;
