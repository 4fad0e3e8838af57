//! Serves the page on loopback, and hands its requests to the thread that owns the world.

use std::io::Read;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::mpsc::{Receiver, Sender, channel};

use anyhow::{Context, Result};
use oxhttp::Server;
use oxhttp::model::{Body, Method, Response, StatusCode, header};

use super::request::Request;

const REQUEST_BYTES: u64 = 1 << 16;
const CONNECTIONS: usize = 64;
/// Whatever a name may hold, the page runs only its own scripts and can reach nothing else.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";
const JSON: &str = "application/json";

macro_rules! assets {
    ($($kind:literal: $($name:literal)+;)*) => {
        &[$($(($name, $kind, include_str!(concat!("../../../lab/page/", $name))),)+)*]
    };
}

const ASSETS: &[(&str, &str, &str)] = assets! {
    "text/html": "index.html";
    "text/css": "lab.css" "population.css";
    "text/javascript": "ask.js" "card.js" "changes.js" "dom.js" "graph.js" "main.js" "map.js"
        "paint.js" "plots.js" "inspection.js" "shares.js" "slider.js" "state.js" "playback.js"
        "population.js" "review.js" "sender.js" "story.js" "strip.js" "tuning.js" "visit.js";
};

pub struct Call {
    pub request: Request,
    /// Takes the answer as JSON.
    pub reply: Sender<Result<String>>,
}

/// The page's address, and its calls. Port 0 is any that is free.
pub fn listen(port: u16) -> Result<(String, Receiver<Call>)> {
    let cannot_listen = || format!("cannot listen on port {port}; choose another with --port");
    let free = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).and_then(|it| it.local_addr());
    let address = free.with_context(cannot_listen)?;
    let (calls, incoming) = channel();
    Server::new(move |request| respond(request, address.port(), &calls))
        .bind(address)
        .with_max_concurrent_connections(CONNECTIONS)
        .spawn()
        .with_context(cannot_listen)?;
    Ok((format!("http://{address}/"), incoming))
}

type Incoming = oxhttp::model::Request<Body>;

fn respond(request: &mut Incoming, port: u16, calls: &Sender<Call>) -> Response<Body> {
    let refusal = |status, words: String| response(status, "text/plain", words);
    if !is_from_own_page(request, port) {
        return refusal(StatusCode::FORBIDDEN, "the lab answers its own page alone".into());
    }
    let name = request.uri().path().trim_start_matches('/');
    let name = if name.is_empty() { "index.html" } else { name };
    match (request.method(), ASSETS.iter().find(|asset| asset.0 == name)) {
        (&Method::GET, Some(&(_, kind, text))) => response(StatusCode::OK, kind, text),
        (&Method::POST, _) if name == "ask" => match pass_on(request, calls) {
            Ok(answer) => response(StatusCode::OK, JSON, answer),
            Err(error) => refusal(StatusCode::BAD_REQUEST, format!("{error:#}")),
        },
        _ => refusal(StatusCode::NOT_FOUND, "the lab has no such page".into()),
    }
}

/// Another site can send a browser here, even under a name of its own that resolves to loopback.
fn is_from_own_page(request: &Incoming, port: u16) -> bool {
    let text = |name| request.headers().get(name).map(|it| it.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    let (name, given_port) = host.split_once(':').unwrap_or((host, "80"));
    let is_here = matches!(name, "127.0.0.1" | "localhost") && given_port.parse() == Ok(port);
    let is_own = text(header::ORIGIN).is_none_or(|it| it.strip_prefix("http://") == Some(host));
    // No other site can send this type without a leave that the lab never gives.
    let is_no_form = request.method() == Method::GET || text(header::CONTENT_TYPE) == Some(JSON);
    is_here && is_own && is_no_form
}

fn pass_on(request: &mut Incoming, calls: &Sender<Call>) -> Result<String> {
    let request = serde_json::from_reader(request.body_mut().take(REQUEST_BYTES))
        .context("the lab cannot read the request")?;
    let (reply, answer) = channel();
    calls.send(Call { request, reply }).ok().context("the lab has ended")?;
    answer.recv()?
}

fn response(status: StatusCode, kind: &str, body: impl Into<Body>) -> Response<Body> {
    Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, format!("{kind}; charset=utf-8"))
        .header(header::CONTENT_SECURITY_POLICY, POLICY)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::CACHE_CONTROL, "no-store")
        .body(body.into())
        .expect("these headers are all valid")
}
