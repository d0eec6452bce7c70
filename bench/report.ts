const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

export function report(what, times) {
  const [median, p95] = [0.5, 0.95].map((share) =>
    percentile(times, share).toFixed(percentile(times, 0.5) > 2 ? 1 : 2),
  );
  console.log(`${what}: median ${median} ms, 95th percentile ${p95} ms (${times.length} runs)`);
}
