class Utility {
  static randomInt(n) {
    return Math.floor(Math.random() * n);
  }

  static pause(milliseconds) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
  }
}

module.exports = { Utility };
