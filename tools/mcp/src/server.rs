//! MCP on standard input and output: the list of tools, calls, their cancellation, and the end.

use std::io;
use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use gua_client::Target;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
    ListToolsResult, PaginatedRequestParams, ServerCapabilities, ServerConfig,
};
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use tokio::sync::Notify;

use crate::call::{Call, Reply};
use crate::folder::Folder;
use crate::session::Session;
use crate::{Launching, catalog, failure, tools};

const OWN_GAME: &str =
    "\nThis server knows the command of its game: `launch` with no `project` starts it.\n";

/// A server for one client.
pub struct Server {
    session: Arc<Session>,
    stopper: Stopper,
}

/// Ends [`Server::run`] from another thread.
#[derive(Clone, Default)]
pub struct Stopper(Arc<Notify>);

impl Stopper {
    /// Ends it now, or as soon as it begins.
    pub fn stop(&self) {
        self.0.notify_one();
    }
}

impl Server {
    /// A server that drives `target` until it launches a game, and writes only in `artifacts`.
    pub fn new(target: Target, artifacts: &Path, launching: Launching) -> io::Result<Self> {
        let session = Arc::new(Session::new(target, Folder::new(artifacts)?, launching));
        Ok(Self { session, stopper: Stopper::default() })
    }

    /// A handle that ends the server.
    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Serves until standard input closes or it is stopped. It then lets go of all input, and ends
    /// the game that it launched.
    pub fn run(self) -> anyhow::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let serving = async {
            match Tools(Arc::clone(&self.session)).serve(rmcp::transport::stdio()).await {
                Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
                service => Ok(service?.waiting().await.map(drop)?),
            }
        };
        let ending = runtime.block_on(async {
            tokio::select! {
                ending = serving => ending,
                () = self.stopper.0.notified() => Ok(()),
            }
        });
        self.session.close();
        // A read of standard input cannot be cancelled, so it must not be waited for.
        runtime.shutdown_background();
        ending
    }
}

struct Tools(Arc<Session>);

impl ServerHandler for Tools {
    fn get_info(&self) -> ServerConfig {
        let own_game = if self.0.launching.command.is_empty() { "" } else { OWN_GAME };
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("gua", env!("CARGO_PKG_VERSION")))
            .with_instructions([include_str!("instructions.md"), own_game].concat())
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(catalog::TOOLS.clone()))
    }

    async fn call_tool(
        &self,
        CallToolRequestParams { name, arguments, .. }: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let handler = catalog::handler_of(&name)
            .ok_or_else(|| ErrorData::invalid_params(format!("there is no tool {name}"), None))?;
        let call = Arc::new(Call::new(Arc::clone(&self.0)));
        let running = tokio::task::spawn_blocking({
            let call = Arc::clone(&call);
            move || {
                let arguments = catalog::checked(&name, arguments.unwrap_or_default())?;
                tools::run(handler, &name, arguments, &call)
            }
        });
        let Some(finished) = context.ct.run_until_cancelled(running).await else {
            call.cancel();
            return Err(ErrorData::internal_error("the call was cancelled", None));
        };
        let outcome = finished.map_err(|bug| ErrorData::internal_error(bug.to_string(), None))?;
        Ok(result_of(outcome).into())
    }
}

fn result_of(outcome: anyhow::Result<Reply>) -> CallToolResult {
    match outcome {
        Ok(Reply::Text(text)) => CallToolResult::success(vec![ContentBlock::text(text)]),
        Ok(Reply::Picture { png, caption }) => CallToolResult::success(vec![
            ContentBlock::image(BASE64_STANDARD.encode(png), "image/png"),
            ContentBlock::text(caption),
        ]),
        Err(error) => CallToolResult::error(vec![ContentBlock::text(failure::account(&error))]),
    }
}
