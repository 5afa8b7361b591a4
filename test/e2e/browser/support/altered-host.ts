/**
 * A `before` for a device that gets the real host's messages, those of one type after `alter` has changed them.
 * What the device sends is added to `sent`.
 */
export const alteringHost =
  (type, alter, sent = []) =>
  (page) =>
    page.routeWebSocket(/\/ws$/, (client) => {
      const host = client.connectToServer()
      host.onMessage((text) => {
        const message = JSON.parse(text)
        if (message.type === type) alter(message)
        client.send(JSON.stringify(message))
      })
      client.onMessage((text) => {
        sent.push(JSON.parse(text))
        host.send(text)
      })
    })
