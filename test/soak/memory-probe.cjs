// Preloaded into the host, which runs with --expose-gc: on a signal it reports what it holds after a collection.
process.on('SIGUSR2', () => {
  globalThis.gc()
  // The first collection only marks dead buffers; their bytes are counted until the next.
  globalThis.gc()
  const { heapUsed, external, rss } = process.memoryUsage()
  console.log(JSON.stringify({ held: heapUsed + external, rss }))
})
