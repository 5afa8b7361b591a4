const socket = new WebSocket(`ws://${location.host}/ws`)
const send = (type) => socket.send(JSON.stringify({ type }))

socket.addEventListener('open', () => send('join'))
socket.addEventListener('message', ({ data }) => {
  const { type, moves } = JSON.parse(data)
  if (type === 'update') return void (document.querySelector('p').textContent = `Move ${moves}`)
  document.body.innerHTML = '<input data-testid="name-input"><button data-testid="primary-action">Roll</button><p></p>'
  document.querySelector('button').addEventListener('click', () => send('command'))
})
