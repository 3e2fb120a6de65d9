//! Unticks "Music" in the game at the URL, with nothing of Gua's but the Rust bindings.

use std::error::Error;
use std::net::TcpStream;

use gua_protocol::{ActRequest, CommandKind, Commands, Interaction, Locator, Role, SuccessReply};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tungstenite::WebSocket;
use tungstenite::stream::MaybeTlsStream;

struct Game(WebSocket<MaybeTlsStream<TcpStream>>);

impl Commands for Game {
    type Error = Box<dyn Error>;

    fn call<Fields: Serialize, Reply: DeserializeOwned>(
        &mut self,
        kind: CommandKind,
        fields: &Fields,
    ) -> Result<Reply, Self::Error> {
        let mut request = serde_json::to_value(fields)?;
        request["id"] = 1.into();
        request["type"] = kind.name().into();
        self.0.send(request.to_string().into())?;
        let reply: SuccessReply = serde_json::from_str(self.0.read()?.to_text()?)?;
        Ok(serde_json::from_value(reply.result)?)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game(tungstenite::connect(std::env::args().nth(1).ok_or("no URL")?)?.0);
    let name = Some("Music".into());
    let acted = game.act(&ActRequest {
        locator: Some(Locator { role: Some(Role::Checkbox), name, ..Locator::default() }),
        action: Interaction::SetChecked { checked: false },
        sensitive: None,
        timeout_ms: None,
        return_changes: None,
        allow_moving: None,
    })?;
    let mut nodes = game.get_ui_tree()?.nodes.into_iter();
    let node = nodes.find(|node| Some(&node.id) == acted.node_id.as_ref()).ok_or("no node")?;
    let checked = node.state.and_then(|state| state.checked).ok_or("no state")?;
    println!("{} {checked}", node.label.unwrap_or_default());
    Ok(())
}
