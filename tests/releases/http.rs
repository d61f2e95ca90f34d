//! Makes a script's HTTP request, and keeps of the answer what a program may rely on.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};

use serde_json::{Value, json};

use crate::common::PATIENCE;
use crate::script::Fields;

/// Sends `METHOD PATH {"Header":"value","body":"text"}`. Gives the status, and the `headers` and `body`.
pub fn ask(address: SocketAddr, request: &str) -> (String, Value) {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(encode(request).as_bytes()).unwrap();

    let mut stream = BufReader::new(stream);
    let mut head = stream.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
    let status = head.next().unwrap().split(' ').nth(1).unwrap().to_owned();
    let headers: HashMap<String, String> = head
        .filter_map(|line| {
            line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.into()))
        })
        .collect();
    let mut body = Vec::new();
    if status != "101" {
        let length = headers.get("content-length").map_or(u64::MAX, |bytes| bytes.parse().unwrap());
        stream.take(length).read_to_end(&mut body).unwrap();
    }

    let body = match headers.get("content-encoding") {
        Some(encoding) => format!("<{encoding}>").into(),
        None => sum_up_body(headers.get("content-type").map_or("", |kind| kind), &body),
    };
    // A 304 need not describe the body that it leaves out.
    let matters = |name: &str| status != "304" || name == "etag";
    let headers: Fields = (headers.iter().filter(|(name, _)| matters(name)))
        .filter_map(|(name, value)| Some((name.clone(), sum_up_header(name, value)?.into())))
        .collect();
    (status, json!({"headers": headers, "body": body}))
}

fn encode(request: &str) -> String {
    let (line, extra) = request.split_at(request.find(" {").unwrap_or(request.len()));
    let mut headers =
        HashMap::from([("Host".into(), "test".into()), ("Connection".into(), "close".into())]);
    if !extra.is_empty() {
        headers.extend(serde_json::from_str::<HashMap<String, String>>(extra).unwrap());
    }
    let body = headers.remove("body").unwrap_or_default();
    if line.starts_with("POST") {
        headers.entry("Content-Length".into()).or_insert(body.len().to_string());
    }
    let headers: String =
        headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    format!("{line} HTTP/1.1\r\n{headers}\r\n{body}")
}

fn sum_up_header(name: &str, value: &str) -> Option<String> {
    match name {
        "allow" | "vary" | "upgrade" => Some(value.replace(' ', "").to_lowercase()),
        // A script sends it back inside a JSON string.
        "etag" => Some(value.replace('"', r#"\""#)),
        "content-security-policy" | "retry-after" => Some("<text>".into()),
        "access-control-allow-origin"
        | "cache-control"
        | "content-encoding"
        | "content-type"
        | "referrer-policy"
        | "sec-websocket-accept"
        | "sec-websocket-version"
        | "www-authenticate"
        | "x-content-type-options" => Some(value.into()),
        _ => None,
    }
}

/// A body that may grow or be redrawn is cut down to what must stay.
fn sum_up_body(content_type: &str, body: &[u8]) -> Value {
    let text = String::from_utf8_lossy(body);
    match content_type.split(';').next().unwrap() {
        _ if body.is_empty() => "".into(),
        "text/plain" => text.into(),
        "application/json" => sum_up_json(serde_json::from_str(&text).unwrap()),
        "application/openmetrics-text" => {
            text.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split_once(' ')).collect()
        }
        "text/html" => {
            let after = text.split_once(r#""og:image" content=""#).map(|(_, after)| after);
            json!({"og:image": after.and_then(|after| after.split('"').next())})
        }
        _ if text.contains("<svg") => "<svg>".into(),
        _ if text.starts_with('{') => "<json>".into(),
        _ if body.starts_with(b"\x89PNG") => "<png>".into(),
        _ if body.starts_with(b"PK") => "<zip>".into(),
        _ => text.into(),
    }
}

fn sum_up_json(body: Value) -> Value {
    if let Some(types) = body["$defs"].as_object() {
        // A client that is generated from the schema names its types after these.
        let names: Fields = types.keys().map(|name| (name.clone(), "<schema>".into())).collect();
        json!({"$schema": body["$schema"], "$defs": names})
    } else if let Some(first) = body["categories"].get(0) {
        json!({"categories": [{"name": first["name"], "words": [first["words"][0]]}]})
    } else {
        body
    }
}
