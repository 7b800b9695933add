// What the floor's page and boardgame.io's share: the same broker, and the least DOM that can pass a turn.

const query = new URLSearchParams(location.search)
export const SEATS = Number(query.get('seats') ?? 8)
export const seat = Number(query.get('seat'))

export const peerOptions = {
  host: location.hostname,
  port: Number(location.port),
  path: '/broker',
  config: { iceServers: [] },
}

/** Draws a button for each seat, and gives the way to show whose turn it is. */
export function drawTable(ask: (to: number) => void): (text: string) => void {
  const turn = document.createElement('p')
  turn.dataset.testid = 'turn'
  const choices = document.createElement('fieldset')
  for (let to = 0; to < SEATS; to++) {
    const button = choices.appendChild(document.createElement('button'))
    button.textContent = `Player ${to}`
    button.onclick = () => ask(to)
  }
  document.body.append(turn, choices)
  return (text) => {
    if (turn.textContent !== text) turn.textContent = text
  }
}
