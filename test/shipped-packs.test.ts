// The tests that need the shipped packs. A whole run takes them as one file, so that only one worker compiles those packs.
await import("./scenarios.test.ts");
await import("./build/generated.test.ts");
await import("./docs/readme.test.ts");
await import("./embedding/built.test.ts");
await import("./embedding/properties.test.ts");
await import("./engine-knows-no-game.test.ts");
await import("./frozen/saves.test.ts");
await import("./frozen/shipped.test.ts");
await import("./games/equipements.test.ts");
await import("./games/inferno.test.ts");
await import("./games/poudlard.test.ts");
await import("./language/round-trip.test.ts");
await import("./language/wordings.test.ts");
await import("./print/shipped.test.ts");
await import("./service/completion.test.ts");
await import("./trials.test.ts");
await import("./try/shipped.test.ts");
