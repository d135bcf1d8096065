import { seconds, sideBySide, wilddie } from "./tools.js";

const POOLS = ["20d10!k5", "30d10!>=9cs>=8df=1", "30d6ro1!", "30d10!k15"];

export function pools() {
  const hit = () => seconds(() => wilddie("hit", "d8", "--parry", 6));
  const lines = POOLS.map((dice) => {
    const { ratio, ours } = sideBySide(21, () => seconds(() => wilddie("roll", dice)), hit);
    return `\n  ${dice} takes ${ratio.toFixed(2)}× as long as hit (${Math.round(ours * 1_000)} ms)`;
  });
  return lines.join("");
}
