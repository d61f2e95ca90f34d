//! Each release's public Rust items. These files stop compiling if one of them changes.
//!
//! This is another crate, so it sees what a user's program sees. Items may be added to the library,
//! and fields and variants to what is `non_exhaustive`, with no change here.

macro_rules! implement {
    ([$($bounds:tt)+] $($item:ty),+) => {
        const _: fn() = || {
            fn check<T: $($bounds)+>() {}
            $(check::<$item>();)+
        };
    };
}

/// Each variant that is listed exists, and holds exactly these types.
macro_rules! variants {
    ($item:ident: $($variant:ident $(($held:ty))?),+) => {
        $(const _: fn($($held)?) -> $item = variants!(@make $item $variant $($held)?);)+
    };
    (@make $item:ident $variant:ident) => { || $item::$variant };
    (@make $item:ident $variant:ident $held:ty) => { $item::$variant };
}

/// An enum that programs match with no `_` arm has these variants, in this order, and no others.
macro_rules! closed {
    ($item:ident: $($variant:ident = $number:literal),+) => {
        const _: fn($item) = |($($item::$variant)|+)| {};
        $(const _: () = assert!($item::$variant as u8 == $number);)+
    };
}

/// Each field that is listed is public, and has exactly this type.
macro_rules! fields {
    ($($item:ident $(::$variant:ident)? { $($field:ident: $held:ty),* })+) => {$(
        const _: fn($item) = |value| {
            #[allow(irrefutable_let_patterns)]
            if let $item $(::$variant)? { $($field,)* .. } = value {
                $(let _: $held = $field;)*
            }
        };
    )+};
}

mod release_1;
mod release_2;
