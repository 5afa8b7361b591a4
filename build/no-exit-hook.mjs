// Takes the place of when-exit, which atomically loads to clear away its drafts. That package raises every signal a
// second time, which would end the host before it has stored its rooms or asked about what is unwritten.
export default function whenExit() {}
