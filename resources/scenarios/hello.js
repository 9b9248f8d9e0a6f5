// Greets on stdout, says goodbye on stderr, and exits with the status 4.
console.log("hello from Node.js:", 6 * 7);
console.error("goodbye");
process.exitCode = 4;
