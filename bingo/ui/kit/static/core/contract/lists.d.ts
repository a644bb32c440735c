// What the server says about a host's list.

/** What tidying did to a list, and the other ways to read it. */
interface Arrival {
  said: string;
  others: [reading: string, label: string][];
}

interface FileControl extends ControlHead {
  kind: "file";
  largest: number;
  too_large: string;
}
