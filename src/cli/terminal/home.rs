//! The screens outside a room: the first one, the options and the lobby.

use ratatui::crossterm::event::KeyCode;

use super::menu::{Menu, MenuRow, turn};
use super::options::Setting;
use super::screen::{Input, Screen, Stop};
use super::seats::{SavedSeat, Ticket};
use super::visit::WayIn;
use super::{MAX_NAME, Profile, draw, wording};
use crate::protocol::request::{Create, Formats, ListRooms, QuickMatch, Request};
use crate::protocol::{Game, Language, Listing, Message, Role};
use crate::remote::{Address, Client, Error};

const MAX_SEATS_OFFERED: usize = 3;
/// Enough for a pasted invite link.
const MAX_CODE: usize = 200;

#[derive(Clone, PartialEq)]
enum Item {
    Return(Ticket),
    Friend,
    Computer,
    Daily(Game),
    QuickMatch,
    Lobby,
    Join,
    Watch,
    Setting(Setting),
    Name,
    Options,
    Language,
    Quit,
}

#[derive(Default)]
pub struct Home {
    menu: Menu<Item>,
    code: String,
}

impl Home {
    /// Runs until the player chooses a room to enter.
    pub async fn run(
        &mut self,
        screen: &mut Screen,
        profile: &mut Profile,
        mut notice: String,
    ) -> Result<WayIn, Stop> {
        let server = profile.server.to_string();
        let tickets: Vec<_> = SavedSeat::vacant()
            .map(|seat| seat.ticket)
            .filter(|ticket| profile.is_offline || ticket.server == server)
            .take(MAX_SEATS_OFFERED)
            .collect();
        loop {
            let (language, rows) = (profile.language, self.rows(profile, &tickets));
            let place = match profile.is_offline {
                true => tr!(
                    language,
                    "Para jugar con más gente: adivina play SERVIDOR",
                    "To play other people: adivina play SERVER"
                ),
                false => server.clone(),
            };
            screen.draw(|frame| {
                let area = draw::page(frame, language, &place, &notice);
                self.menu.draw(frame, area, &rows);
            })?;
            let input = screen.input().await?;
            let Some(item) = self.menu.press(&input, &rows) else { continue };
            let is_enter = matches!(input, Input::Key(KeyCode::Enter));
            match item {
                Item::Setting(setting) => _ = profile.options.press(setting, &input),
                Item::Name => input.edit(&mut profile.name, MAX_NAME),
                Item::Language => {
                    turn(&input, &mut profile.language, [Language::Es, Language::En]);
                    if profile.language != language {
                        profile.options.alphabet = profile.language;
                    }
                }
                Item::Join | Item::Watch if !is_enter => input.edit(&mut self.code, MAX_CODE),
                _ if !is_enter => {}
                item => {
                    notice.clear();
                    if let Some(way_in) = self.choose(item, screen, profile, &mut notice).await? {
                        return Ok(way_in);
                    }
                }
            }
        }
    }

    async fn choose(
        &self,
        item: Item,
        screen: &mut Screen,
        profile: &mut Profile,
        notice: &mut String,
    ) -> Result<Option<WayIn>, Stop> {
        let language = profile.language;
        let name = profile.name_to_send();
        let open = |request: Request| {
            Some(WayIn { server: profile.server.clone(), seat: None, request: Some(request) })
        };
        Ok(match item {
            Item::Friend => open(Create { name, ..profile.options.create(false) }.into()),
            Item::Computer => open(Create { name, ..profile.options.create(true) }.into()),
            Item::Daily(game) => {
                let today = chrono::Local::now().date_naive();
                open(Create { name, ..profile.options.daily(game, today) }.into())
            }
            Item::QuickMatch => open(QuickMatch { name, ..profile.options.quick_match() }.into()),
            Item::Join | Item::Watch if self.code.trim().is_empty() => {
                *notice = tr!(language, "Escribe el código de la sala.", "Type the room's code.");
                None
            }
            Item::Join | Item::Watch => {
                let link = self.code.parse::<Address>().ok();
                let code = link.as_ref().and_then(Address::room).unwrap_or(&self.code);
                Some(profile.way_in(code, item == Item::Watch))
            }
            Item::Return(ticket) => ticket.server.parse().ok().map(|server: Address| {
                let server = server.with_room(Some(&ticket.room));
                let seat = SavedSeat::vacant().find(|seat| seat.ticket == ticket);
                WayIn { server, seat, request: None }
            }),
            Item::Lobby => lobby(screen, profile).await?.map(|room| profile.way_in(&room, false)),
            Item::Options => options(screen, profile).await.map(|()| None)?,
            Item::Quit => return Err(Stop::Quit),
            Item::Setting(_) | Item::Name | Item::Language => None,
        })
    }

    fn rows(&self, profile: &Profile, tickets: &[Ticket]) -> Vec<MenuRow<Item>> {
        let language = profile.language;
        let computer = tr!(language, "Jugar contra el ordenador", "Play the computer");
        let mut rows = vec![MenuRow::action(Item::Computer, computer)];
        if !profile.is_offline {
            let usual = profile.options.quick_match_summary(language);
            rows.insert(
                0,
                MenuRow::action(Item::Friend, tr!(language, "Jugar con un amigo", "Play a friend")),
            );
            rows.extend([
                MenuRow::action(
                    Item::QuickMatch,
                    tr!(language, "Buscar rival: {usual}", "Find an opponent: {usual}"),
                ),
                MenuRow::action(
                    Item::Lobby,
                    tr!(language, "Ver quién espera", "See who is waiting"),
                ),
                MenuRow::text(
                    Item::Join,
                    tr!(language, "Entrar con un código", "Join with a code"),
                    &self.code,
                ),
                MenuRow::text(
                    Item::Watch,
                    tr!(language, "Mirar con un código", "Watch with a code"),
                    &self.code,
                ),
            ]);
        }
        rows.extend([
            MenuRow::action(
                Item::Daily(Game::Hangman),
                tr!(language, "La palabra de hoy", "Today's word"),
            ),
            MenuRow::action(
                Item::Daily(Game::TorosVacas),
                tr!(language, "El código de hoy", "Today's code"),
            ),
        ]);
        rows.extend(tickets.iter().map(|ticket| {
            let Ticket { room, server, .. } = ticket;
            let label =
                tr!(language, "Volver a {room} en {server}", "Return to {room} at {server}");
            MenuRow::action(Item::Return(ticket.clone()), label)
        }));
        let setting = |setting| profile.options.row(language, setting, Item::Setting(setting));
        rows.extend([
            setting(Setting::Game),
            setting(Setting::Format),
            MenuRow::action(Item::Options, tr!(language, "Opciones…", "Options…")),
            MenuRow::text(Item::Name, tr!(language, "Tu nombre", "Your name"), &profile.name),
            MenuRow::setting(
                Item::Language,
                "Idioma / Language".into(),
                wording::language_name(language),
            ),
            MenuRow::action(Item::Quit, tr!(language, "Salir", "Quit")),
        ]);
        rows
    }
}

async fn options(screen: &mut Screen, profile: &mut Profile) -> Result<(), Stop> {
    let Profile { language, options, is_offline, .. } = profile;
    let game = wording::game(*language, options.game);
    let title = tr!(language, "{game}: opciones", "{game}: options");
    let mut menu = Menu::default();
    loop {
        let rows = options.opening_rows(*language, *is_offline);
        screen.draw(|frame| {
            let area = draw::page(frame, *language, &title, "");
            menu.draw(frame, area, &rows);
        })?;
        let input = screen.input().await?;
        if matches!(input, Input::Key(KeyCode::Esc))
            || menu.press(&input, &rows).is_some_and(|setting| options.press(setting, &input))
        {
            return Ok(());
        }
    }
}

#[derive(Clone, PartialEq)]
enum Pick {
    Room(String),
    /// The page that follows this mark, or the first.
    Page(Option<String>),
    Back,
}

/// Gives the code of the room that the player picks, of all that wait for a stranger.
async fn lobby(screen: &mut Screen, profile: &Profile) -> Result<Option<String>, Stop> {
    let language = profile.language;
    let title = tr!(language, "Quién espera rival", "Who is waiting for a game");
    let mut after = None;
    loop {
        let asking = list_rooms(&profile.server, after);
        let Some(page) = screen.wait(&tr!(language, "Buscando…", "Looking…"), asking).await?
        else {
            return Ok(None);
        };
        let (mut rows, mut notice) = (Vec::new(), String::new());
        match page {
            Ok(Message::Rooms { rooms, next }) if !rooms.is_empty() => {
                rows.extend(rooms.into_iter().map(|room| listing(language, room)));
                let more = tr!(language, "Más salas", "More rooms");
                rows.extend(next.map(|next| MenuRow::action(Pick::Page(Some(next)), more)));
            }
            Ok(_) => {
                notice = tr!(language, "Ahora no espera nadie.", "Nobody is waiting just now.")
            }
            Err(error) => notice = wording::error(language, &error),
        }
        rows.push(MenuRow::action(Pick::Page(None), tr!(language, "Actualizar", "Refresh")));
        rows.push(MenuRow::action(Pick::Back, tr!(language, "Volver", "Back")));

        let mut menu = Menu::default();
        after = loop {
            screen.draw(|frame| {
                let area = draw::page(frame, language, &title, &notice);
                menu.draw(frame, area, &rows);
            })?;
            let input = screen.input().await?;
            match (menu.press(&input, &rows), input) {
                (Some(Pick::Room(code)), Input::Key(KeyCode::Enter)) => return Ok(Some(code)),
                (Some(Pick::Page(after)), Input::Key(KeyCode::Enter)) => break after,
                (_, Input::Key(KeyCode::Enter | KeyCode::Esc)) => return Ok(None),
                _ => {}
            }
        };
    }
}

async fn list_rooms(server: &Address, after: Option<String>) -> Result<Message, Error> {
    let client = Client::connect(server).await?;
    client.send(ListRooms { after, ..ListRooms::new().format(Formats::Any).quick(true) }).await
}

fn listing(language: Language, listing: Listing) -> MenuRow<Pick> {
    let Listing { room, name, players, rules, .. } = listing;
    let (game, format) = (
        wording::game_and_shape(language, listing.game, &rules),
        wording::format(language, &rules),
    );
    let seat = match (rules.format, rules.guessers, listing.role) {
        (None, None, Role::Setter) => tr!(language, "tú pones", "you set"),
        (None, None, _) => tr!(language, "tú adivinas", "you guess"),
        _ if players > 1 => format!("{format} ({players})"),
        _ => format,
    };
    MenuRow::action(Pick::Room(room), format!("{name:<12.12} {game} · {seat}"))
}
