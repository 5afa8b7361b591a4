/** A `before` for a device that gets the real host's messages, those of one type after `alter` has changed them. */
export const alteringHost = (type, alter) => (page) =>
  page.routeWebSocket(/\/ws$/, (client) => {
    client.connectToServer().onMessage((text) => {
      const message = JSON.parse(text)
      if (message.type === type) alter(message)
      client.send(JSON.stringify(message))
    })
  })
