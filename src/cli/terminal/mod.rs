//! `adivina play`, the full-screen terminal client.

#[macro_use]
mod wording;

mod draw;
mod home;
mod menu;
mod options;
mod room;
mod screen;
mod seats;
mod visit;

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, anyhow, ensure};

use self::options::RoomOptions;
use self::screen::{Screen, Stop};
use self::seats::SavedSeat;
use self::visit::{Parting, WayIn};
use crate::game::Language;
use crate::game::text::{MAX_NAME, printable};
use crate::protocol::Figure;
use crate::protocol::request::{Join, Watch};
use crate::remote::Address;

#[derive(clap::Args)]
pub struct Args {
    /// An invite link, or a server: HOST:PORT or a URL. Without one, you play a bot offline
    server: Option<Address>,
    /// The code of the room to enter
    code: Option<String>,
    /// Enter the room as a spectator
    #[arg(long, requires = "server")]
    watch: bool,
    /// The name that others see
    #[arg(long, env = "ADIVINA_NAME", value_parser = name)]
    name: Option<String>,
    /// The language of the screens [default: the locale's]
    #[arg(long, value_parser = crate::cli::language())]
    lang: Option<Language>,
    /// List the servers that announce themselves on this network, and exit
    #[arg(long, conflicts_with = "server")]
    discover: bool,
}

fn name(typed: &str) -> Result<String, String> {
    let fits = typed.chars().count() <= MAX_NAME;
    fits.then(|| typed.to_owned()).ok_or(format!("a name has up to {MAX_NAME} characters"))
}

/// What outlasts a room.
struct Profile {
    language: Language,
    figure: Option<Figure>,
    name: String,
    options: RoomOptions,
    server: Address,
    /// Whether the server is this process's own, which nobody else can reach.
    is_offline: bool,
    /// The seat held on someone's server, if the way back to it is saved.
    seat: Option<SavedSeat>,
}

impl Profile {
    /// The name to enter a room with, unless the server is to choose one.
    fn name_to_send(&self) -> Option<String> {
        if self.name.trim().is_empty() {
            self.is_offline.then(|| tr!(self.language, "Tú", "You"))
        } else {
            Some(self.name.clone())
        }
    }

    /// The way into a room of this server. A player with a saved seat there returns to it.
    fn way_in(&self, room: &str, watch: bool) -> WayIn {
        let name = self.name_to_send();
        let request = if watch {
            Watch { name, ..Watch::new(room) }.into()
        } else {
            Join { name, ..Join::new(room) }.into()
        };
        WayIn {
            server: self.server.with_room(Some(room)),
            seat: if watch { None } else { SavedSeat::find(&self.server, room) },
            request: Some(request),
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let is_spanish = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("es"));
    let language = args.lang.unwrap_or(if is_spanish { Language::Es } else { Language::En });
    if args.discover {
        return discover(language);
    }
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        tr!(
            language,
            "`adivina play` necesita un terminal; en una tubería, usa `adivina hangman`",
            "`adivina play` needs a terminal; in a pipe, use `adivina hangman`"
        )
    );
    let runtime = tokio::runtime::Runtime::new().context("cannot start the async runtime")?;
    let outcome = runtime.block_on(play(args, language));
    // A name lookup that hangs must not hold the exit up.
    runtime.shutdown_background();
    outcome
}

fn discover(language: Language) -> anyhow::Result<()> {
    let servers = crate::cli::mdns::discover()?;
    ensure!(
        !servers.is_empty(),
        tr!(
            language,
            "no se anuncia ningún servidor en esta red; inicia uno con `adivina serve --announce`",
            "no server is announced on this network; start one with `adivina serve --announce`"
        )
    );
    Ok(servers.iter().try_for_each(|address| writeln!(io::stdout(), "http://{address}/"))?)
}

async fn play(args: Args, language: Language) -> anyhow::Result<()> {
    let is_offline = args.server.is_none();
    let server = match args.server {
        Some(server) => server,
        None => crate::server::private().await?.to_string().parse()?,
    };
    let room = args.code.as_deref().or(server.room()).map(str::to_owned);
    ensure!(
        room.is_some() || !args.watch,
        tr!(
            language,
            "--watch necesita un enlace de invitación o un código de sala",
            "--watch needs an invite link or a room's code"
        )
    );
    let mut profile = Profile {
        language,
        figure: None,
        name: args.name.unwrap_or_default(),
        options: RoomOptions::new(language),
        server: server.with_room(None),
        is_offline,
        seat: None,
    };
    let invitation = room.map(|room| profile.way_in(&room, args.watch));

    let mut screen = Screen::take_over().context("cannot set the terminal up")?;
    let Err(stop) = run_screens(&mut screen, &mut profile, invitation).await;
    drop(screen);

    if let Some(seat) = &profile.seat {
        let link = printable(&seat.link());
        let farewell = tr!(
            profile.language,
            "Tu sitio te espera. Para volver: adivina play '{link}'",
            "Your seat is kept. To return: adivina play '{link}'"
        );
        // There may be no terminal left to tell.
        let _ = writeln!(io::stdout(), "{farewell}");
    }
    match stop {
        Stop::Quit => Ok(()),
        Stop::Terminal(error) => Err(error).context("cannot use the terminal"),
        Stop::TurnedAway(cause) => Err(anyhow!(printable(&cause))),
    }
}

/// Goes from the first screen to a room and back, until something stops it.
async fn run_screens(
    screen: &mut Screen,
    profile: &mut Profile,
    invitation: Option<WayIn>,
) -> Result<std::convert::Infallible, Stop> {
    let mut notice = String::new();
    if let Some(way_in) = invitation {
        notice = match visit::run(screen, profile, way_in).await? {
            Parting::NeverEntered(cause) => return Err(Stop::TurnedAway(cause)),
            Parting::Out(notice) => notice,
        };
    }
    let mut home = home::Home::default();
    loop {
        let way_in = home.run(screen, profile, notice).await?;
        let (Parting::NeverEntered(text) | Parting::Out(text)) =
            visit::run(screen, profile, way_in).await?;
        notice = text;
    }
}
