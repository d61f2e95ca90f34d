//! The JSON Schema of the protocol, in the form that code generators make good types of.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::{Map, Value, json};

use super::Message;
use super::request::Request;

/// The lists that later releases add to. As an `enum`, a new word would make a whole frame
/// unreadable to a generated client, so each is a string with today's words as its `examples`.
const OPEN_LISTS: [&str; 10] = [
    "Awaiting",
    "BoardOutcome",
    "ErrorCode",
    "MatchReason",
    "Reason",
    "Removal",
    "RequestType",
    "Stake",
    "VerdictKind",
    "Why",
];

type Definitions = Map<String, Value>;

/// The schema whose root accepts every valid frame, in either direction.
pub fn schema() -> String {
    let mut definitions = Definitions::new();
    let directions = [
        direction::<Request>("A frame from a client.", &mut definitions),
        direction::<Message>("A frame from the server.", &mut definitions),
    ];
    for name in OPEN_LISTS {
        if let Some(Value::Object(list)) = definitions.get_mut(name) {
            list.remove("enum").map(|words| list.insert("examples".into(), words));
        }
    }
    let schema = json!({
        "$schema": SchemaSettings::draft2020_12().meta_schema,
        "title": "Frame",
        "description": "A frame of the Adivina protocol, in either direction.",
        "anyOf": directions,
        "$defs": definitions,
    });
    format!("{schema:#}")
}

/// Defines `RequestFrame` as one of `CreateRequest`, `JoinRequest`…, or the same for messages.
fn direction<T: JsonSchema>(description: &str, definitions: &mut Definitions) -> Value {
    let settings = SchemaSettings::draft2020_12().with_transform(RecursiveTransform(simplify));
    let mut root = settings.into_generator().into_root_schema_for::<T>();
    if let Some(Value::Object(parts)) = root.remove("$defs") {
        definitions.extend(parts);
    }
    let mut define = |name: String, mut definition: Value| {
        definition["title"] = json!(name);
        let reference = json!({"$ref": format!("#/$defs/{name}")});
        definitions.insert(name, definition);
        reference
    };
    let kinds = root.get("oneOf").and_then(Value::as_array).into_iter().flatten();
    let frames: Vec<Value> = kinds
        .map(|kind| {
            let tag = kind["properties"]["type"]["const"].as_str().unwrap_or_default();
            define(format!("{}{}", pascal_case(tag), T::schema_name()), frame(kind.clone()))
        })
        .collect();
    let any = json!({"description": description, "oneOf": frames});
    define(format!("{}Frame", T::schema_name()), any)
}

fn frame(mut body: Value) -> Value {
    body["properties"]["id"] = json!({
        "description": "A label for a request, which its reply echoes.",
        "anyOf": [{"type": "string"}, {"type": "integer"}, {"type": "null"}],
    });
    // Generators drop whatever stands beside a `$ref`.
    let Some(fields) = body.as_object_mut() else { return body };
    let Some(base) = fields.remove("$ref") else { return body };
    json!({"description": fields.remove("description"), "allOf": [{"$ref": base}, body]})
}

/// Leaves out Rust's widths of integer, which generators warn of or wrap in classes, and makes one
/// `enum` of a choice of words, which they would make a class for each of.
fn simplify(schema: &mut Schema) {
    if schema.get("format").is_some_and(|format| format != "uuid") {
        for keyword in ["format", "minimum", "maximum"] {
            schema.remove(keyword);
        }
    }
    let Some(Value::Array(choices)) = schema.get("oneOf") else { return };
    let words = choices.iter().map(|choice| match choice.get("const") {
        Some(word) => Some(std::slice::from_ref(word)),
        None => choice["enum"].as_array().map(Vec::as_slice),
    });
    let Some(words) = words.collect::<Option<Vec<_>>>().map(|words| words.concat()) else { return };
    let about = schema.get("description").and_then(Value::as_str).map(str::to_owned);
    let meanings = choices.iter().filter_map(|choice| {
        Some(format!("- `{}`: {}", choice["const"].as_str()?, choice["description"].as_str()?))
    });
    let description = about.into_iter().chain(meanings).collect::<Vec<_>>().join("\n");
    *schema = schemars::json_schema!({"description": description, "type": "string", "enum": words});
}

fn pascal_case(snake_case: &str) -> String {
    let capitalize = |word: &str| {
        let (first, rest) = word.split_at_checked(1).unwrap_or_default();
        first.to_uppercase() + rest
    };
    snake_case.split('_').map(capitalize).collect()
}
