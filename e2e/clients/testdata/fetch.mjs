// fetchImpl is fetch with the key that KEY holds.
export function fetchImpl(address, init) {
  const headers = new Headers(init?.headers);
  headers.set("Authorization", `Bearer ${process.env.KEY}`);
  return fetch(address, { ...init, headers });
}
