// The worker's shell. The first message brings the runtime's parts. Each later one is a string for
// game.browser.worker, which is then stepped for as long as it is busy.

if (!globalThis.document) {
  const inbox = [];
  const turns = new MessageChannel(); // Lets messages in between steps, without a timer's 4 ms wait.
  let worker = null;
  let turnBooked = false;

  const fail = (error) => {
    console.error(error);
    postMessage(JSON.stringify({ kind: "failed", message: causeOf(error) }));
  };

  const bookTurn = () => {
    if (worker && !turnBooked) {
      turnBooked = true;
      turns.port2.postMessage(null);
    }
  };

  turns.port1.onmessage = () => {
    turnBooked = false;
    try {
      while (inbox.length) worker.receive(inbox.shift());
      if (worker.busy()) {
        const reply = worker.step();
        if (reply) postMessage(reply);
        bookTurn();
      }
    } catch (error) {
      fail(error);
      if (inbox.length) bookTurn();
    }
  };

  onmessageerror = () => fail("This browser could not hand the runtime to a worker.");
  onmessage = async ({ data }) => {
    try {
      if (typeof data === "string") inbox.push(data);
      else worker = (await startPython(data)).pyimport("game.browser.worker");
      bookTurn();
    } catch (error) {
      fail(error);
    }
  };
}
