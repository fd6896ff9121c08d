// Gives back the packed word list. tools/site/word_graph.py describes the form that it comes in.
const [LETTER, POINTS, IS_LAST, ENDS_WORD, SHORT, END] = [31, 32, 64, 128, 192, 1 << 26];

/** The node that each pointing edge leads to, by letter, and where each letter's run starts. */
function targetsOf(edges, repeats, news) {
  const counts = new Uint32Array(26);
  for (let at = 0; at < edges.length; at++) if (edges[at] & POINTS) counts[edges[at] & LETTER]++;
  const [targets, starts, plane] = [new Uint32Array(edges.length), [], news.length / 3];
  let [done, at, fresh] = [0, 0, 0];
  for (const count of counts) {
    starts.push(done);
    const seen = [];
    for (let left = count; left; left--) {
      let rank = repeats[at++];
      if (rank >= SHORT) rank = ((rank - SHORT) << 8) | repeats[at++];
      rank ||= seen.push(news[fresh] | (news[fresh + plane] << 8) | (news[fresh++ + 2 * plane] << 16));
      targets[done++] = seen[rank - 1];
    }
  }
  return [targets, starts];
}

export function unfolded(buffer) {
  const [size, lexicons, edgeCount, repeatCount, newCount] = new Uint32Array(buffer, 0, 5);
  let read = 20;
  const take = (length) => new Uint8Array(buffer, (read += length) - length, length);
  const edges = take(edgeCount);
  const [targets, next] = targetsOf(edges, take(repeatCount), take(3 * newCount));

  const graph = new Uint32Array(size);
  const [nodes, unclaimed, children] = [[], [], []];
  let [entry, mask] = [1, 0];
  for (let at = 0; at < edgeCount; at++) {
    const edge = edges[at];
    const letter = edge & LETTER;
    if (letter !== LETTER) {
      mask |= 1 << letter;
      children.push(edge & POINTS ? nodes[targets[next[letter]++]] : unclaimed.pop());
    }
    if (edge & IS_LAST) {
      nodes.push(entry);
      unclaimed.push(entry);
      graph[entry++] = edge & ENDS_WORD ? mask | END : mask;
      while (children.length) graph[entry++] = children.pop();
      mask = 0;
    }
  }
  graph[0] = lexicons;
  graph.set(new Uint32Array(take(4 * lexicons).slice().buffer), entry);

  const rest = take(buffer.byteLength - read);
  const packed = new Uint8Array(4 + 4 * size + rest.length);
  packed.set(new Uint8Array(buffer, 0, 4));
  for (let place = 0; place < 4; place++) {
    for (let at = 0; at < size; at++) packed[4 + place * size + at] = graph[at] >>> (8 * place);
  }
  packed.set(rest, 4 + 4 * size);
  return packed;
}
