//! The voices of Linux, through Speech Dispatcher's socket.

use std::os::unix::net::UnixStream;
use std::time::Duration;

use ssip_client_async::fifo::synchronous::Builder;
use ssip_client_async::{Client, ClientName, ClientResult, ClientScope, MessageScope, Priority};

use super::Order;

const PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct Service(Client<UnixStream>);

impl Service {
    pub(super) fn open() -> ClientResult<Self> {
        let mut client = Builder::new().timeout(PATIENCE).with_spawn()?.build()?;
        let name = ClientName::new("player", "giveway");
        client.set_client_name(name)?.receive()?;
        // At this priority one message waits for another, where by default it would cut it short.
        client.set_priority(Priority::Message)?.receive()?;
        Ok(Self(client))
    }

    pub(super) fn say(&mut self, order: &Order) -> ClientResult<()> {
        let (client, volume) = (&mut self.0, (200.0 * order.volume - 100.0) as i8);
        (client.set_language(ClientScope::Current, &order.language)?).receive()?;
        client.set_volume(ClientScope::Current, volume)?.receive()?;
        // A street's name is the mapper's text, and a full stop on a line of its own would end the message.
        let line = format!(" {}", order.words.replace(char::is_control, " "));
        client.speak()?.check_receiving_data()?.send_line(&line)?;
        client.receive_message_id().map(drop)
    }

    pub(super) fn hush(&mut self) -> ClientResult<()> {
        self.0.cancel(MessageScope::Last)?.receive().map(drop)
    }
}
