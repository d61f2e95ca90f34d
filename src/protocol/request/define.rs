//! The macros that give every request the same form, from one line for each field.

/// A struct whose required fields are the arguments of `new`, and whose optional ones, after the
/// `;`, have a method each. The fields stay private, so a later release can add one.
macro_rules! fields {
    (
        $(#[$about:meta])*
        $name:ident {
            $($needed:ident: $needed_type:ident $(<$item:ident>)?),*;
            $($(#[$how:meta])* $optional:ident: $optional_type:ident),* $(,)?
        }
    ) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
        $(#[$about])*
        #[must_use]
        #[non_exhaustive]
        pub struct $name {
            $(pub(crate) $needed: $needed_type $(<$item>)?,)*
            $(
                $(#[$how])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub(crate) $optional: Option<$optional_type>,
            )*
        }

        impl $name {
            /// With no optional field set.
            #[allow(clippy::new_without_default, reason = "every request is made in the same way")]
            pub fn new($($needed: argument!($needed_type $(<$item>)?)),*) -> Self {
                Self { $($needed: $needed.into(),)* $($optional: None,)* }
            }
            $(
                #[doc = concat!("Sets `", stringify!($optional), "`.")]
                pub fn $optional(mut self, $optional: argument!($optional_type)) -> Self {
                    self.$optional = Some($optional.into());
                    self
                }
            )*
        }
    };
}

/// What a caller may pass for a field of this type.
macro_rules! argument {
    (String) => { impl Into<String> };
    (Typed) => { impl Display };
    ($other:ty) => { $other };
}

/// The [`fields`] of each request, and the enum of them all.
macro_rules! requests {
    ($($(#[$about:meta])* $name:ident $fields:tt)+) => {
        /// Any request. Each of them converts into this.
        #[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
        #[serde(tag = "type", rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Request {
            $($(#[$about])* $name($name),)+
        }

        /// A request's `type`. It is read before the fields, because serde cannot name the field at
        /// fault in an enum that carries its own tag.
        #[derive(Deserialize)]
        #[serde(variant_identifier, rename_all = "snake_case")]
        enum Kind {
            $($name,)+
        }

        impl Kind {
            fn read<'de, D: Deserializer<'de>>(self, fields: D) -> Result<Request, D::Error> {
                match self {
                    $(Self::$name => $name::deserialize(fields).map(Request::$name),)+
                }
            }
        }

        $(
            fields!($(#[$about])* #[schemars(inline)] $name $fields);

            impl From<$name> for Request {
                fn from(request: $name) -> Self {
                    Self::$name(request)
                }
            }
        )+
    };
}
