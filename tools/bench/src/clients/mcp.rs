//! `gua mcp`, as an agent's host talks to it: a line of JSON each way.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::programs::gua;

pub struct Server {
    process: Child,
    replies: BufReader<ChildStdout>,
    last_id: u32,
}

impl Server {
    pub fn start(url: &str) -> Result<Self> {
        let mut process = gua()
            .args(["mcp", "--url", url])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let replies = BufReader::new(process.stdout.take().context("it has no output")?);
        let mut server = Self { process, replies, last_id: 0 };
        let client = json!({ "name": "gua-bench", "version": "0" });
        let hello =
            json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client });
        server.request("initialize", &hello)?;
        server.send(json!({ "method": "notifications/initialized" }))?;
        Ok(server)
    }

    pub fn call(&mut self, tool: &str, arguments: &Value) -> Result<()> {
        let result =
            self.request("tools/call", &json!({ "name": tool, "arguments": arguments }))?;
        ensure!(result["isError"] != true, "{tool} failed: {}", result["content"]);
        Ok(())
    }

    fn request(&mut self, method: &str, params: &Value) -> Result<Value> {
        self.last_id += 1;
        self.send(json!({ "id": self.last_id, "method": method, "params": params }))?;
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        let mut reply: Value = serde_json::from_str(&line)?;
        reply.get_mut("result").map(Value::take).with_context(|| format!("the reply was {line}"))
    }

    fn send(&mut self, mut message: Value) -> Result<()> {
        message["jsonrpc"] = "2.0".into();
        let input = self.process.stdin.as_mut().context("it has no input")?;
        Ok(input.write_all(format!("{message}\n").as_bytes())?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        let _ = self.process.wait();
    }
}
