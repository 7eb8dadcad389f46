// Loaded into a server under measurement, which then reports its use of the machine and ends with the benchmark.
process.on('message', () => process.send(process.resourceUsage()));
process.on('disconnect', () => process.exit());
