use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::client::request;
use super::{Site, site};
use crate::game::{Colour, Goods, Kind, Piece, Rotation, Tile};
use crate::network::ChatEvent;
use crate::web::{self, art, files, limits, listen, view};
use crate::words::Language;

#[tokio::test]
async fn a_wrong_address_is_not_found() {
    let (site, place) = site().await;
    assert_eq!(site.get(&place.path).await.status, 200);
    let (mut page, wrong) = (place.linked("ada").await, format!("/table/{}", "0".repeat(32)));
    for path in ["/", "/table/", "/table/%FF", &wrong, &format!("{wrong}/events")] {
        site.get(path).await.assert_refused(404, "no table at this address").await;
    }
    for path in [
        "/files/0/assets/..%2FCargo.toml",
        "/files/0/art/tile/D/45/0",
        "/files/0/art/tile/nope/0/0",
        "/files/0/art/x",
    ] {
        assert_eq!(site.get(path).await.status, 404, "{path}");
    }
    page.path = wrong;
    assert_eq!(page.press("join").await.status, 404);

    place.room.hear(ChatEvent::Removed, None).await.unwrap();
    assert_eq!(site.get(&place.path).await.status, 404);
}

#[tokio::test]
async fn every_answer_forbids_other_sources_and_keeps_the_address_to_itself() {
    let (site, place) = site().await;
    for path in
        [&*place.path, "/files/0/assets/table/main.js", "/files/0/art/goods/wine", "/nowhere"]
    {
        let answer = site.get(path).await;
        let policy = answer.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none';") && !policy.contains("unsafe"));
        assert_eq!(answer.header("referrer-policy"), "no-referrer");
    }
}

#[tokio::test]
async fn a_body_is_small_and_is_json() {
    let (_site, place) = site().await;
    let page = place.linked("ada").await;
    let join = json!({"say": "join"}).to_string();
    let padded = |length| format!("{join:length$}");
    let json = "application/json";
    assert_eq!(page.send("command", json, &padded(limits::BODY_BYTES + 1)).await.status, 413);
    assert_eq!(page.send("command", "text/plain", &join).await.status, 415);
    assert_eq!(page.send("code", "text/plain", "{}").await.status, 415);
    assert_eq!(page.send("command", json, "{").await.status, 400);
    page.send("move", json, r#"{"stamp": 0}"#).await.assert_refused(422, "chosen").await;
    assert!(place.table().await.lobby().is_empty());
    assert_eq!(page.send("command", json, &padded(limits::BODY_BYTES)).await.status, 204);
}

#[tokio::test]
async fn a_head_is_small() {
    let (_site, place) = site().await;
    let padding = |length| format!("X: {}\r\n", "x".repeat(length));
    assert_eq!(place.events(&padding(limits::HEAD_BYTES - 200)).await.status, 200);
    assert_eq!(place.events(&padding(limits::HEAD_BYTES)).await.status, 431);
}

#[tokio::test]
async fn a_crowd_at_one_table_keeps_out_no_other_and_frees_its_places() {
    let (site, place) = site().await;
    let mut crowd = Vec::new();
    for _ in 0..limits::PAGES_A_TABLE {
        crowd.push(place.open().await);
    }
    place.events("").await.assert_refused(503, "Too many pages").await;
    assert_eq!(site.place("other").await.events("").await.status, 200);
    crowd.pop();
    let freed = async {
        while place.events("").await.status != 200 {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(120), freed).await.unwrap();
}

#[tokio::test]
async fn a_silent_connection_is_dropped() {
    let (site, _) = site().await;
    let address = serve_within(&site, 1, Duration::from_millis(50)).await;
    let mut silent = TcpStream::connect(address).await.unwrap();
    silent.read_to_end(&mut Vec::new()).await.unwrap();
}

#[tokio::test]
async fn past_the_limit_the_quietest_connection_gives_way_but_never_an_open_page() {
    let (site, mut place) = site().await;
    place.address = serve_within(&site, 3, Duration::from_secs(3600)).await;
    let mut page = place.open().await;
    let mut oldest = TcpStream::connect(place.address).await.unwrap();
    let mut newer = TcpStream::connect(place.address).await.unwrap();
    assert_eq!(
        request(place.address, "GET /files/0/assets/table/main.js", "", "").await.status,
        200
    );
    assert_eq!(oldest.read(&mut [0]).await.unwrap(), 0);
    newer.write_all(b"GET /files/0/assets/table/main.js HTTP/1.0\r\n\r\n").await.unwrap();
    assert_eq!(newer.read_u8().await.unwrap(), b'H');
    place.say("ada", "!language fr").await;
    page.view_where(|data| data["language"] == "fr").await;
}

async fn serve_within(site: &Site, connections: usize, silence: Duration) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let routes = web::routes(&site.rooms, web::Settings::default());
    listen::serve_within(connections, silence, &site.rooms, listener, routes);
    address
}

#[tokio::test]
async fn an_address_with_a_closing_slash_leads_to_the_page() {
    let (site, place) = site().await;
    let answer = site.get(&format!("{}/", place.path)).await;
    assert_eq!(answer.status, 308);
    assert_eq!(answer.header("location"), place.path.replace("/table", ".."));
}

#[tokio::test]
async fn the_page_gets_new_words_when_the_room_changes_its_language() {
    let (_site, place) = site().await;
    let mut page = place.open().await;
    let english = page.view_where(|data| data["language"] == "en").await;
    place.say("ada", "!language fr").await;
    let french = page.view_where(|data| data["language"] == "fr").await;
    assert_eq!([&english["words"]["back"], &french["words"]["back"]], ["Back", "Retour"]);
}

#[tokio::test]
async fn the_art_that_a_view_names_is_served() {
    let (site, _) = site().await;
    let tiles = Tile::all().map(|tile| art::tile(tile, Rotation::R270, |_| true));
    let pieces = Piece::ALL.iter().map(|&piece| art::piece(piece, Colour::Pink, Kind::Field));
    for name in tiles.chain(pieces).chain(Goods::ALL.iter().copied().map(art::goods)) {
        assert!(
            site.get(&format!("/files/0/art/{name}")).await.text().await.starts_with("<svg"),
            "{name}"
        );
    }
}

#[test]
fn every_file_and_word_that_the_page_names_is_there() {
    let named_in = |file: &'static include_dir::File, opening: &'static str| {
        file.contents_utf8().unwrap().split(opening).skip(1).flat_map(|it| it.split('"').next())
    };
    let named = |opening| files::all().flat_map(move |file| named_in(file, opening));
    let mut wanted: Vec<PathBuf> = named("{files}/assets/").map(Into::into).collect();
    for file in files::all() {
        let folder = file.path().parent().unwrap();
        wanted.extend(named_in(file, "from \"./").map(|name| folder.join(name)));
        wanted.extend(named_in(file, "from \"../").map(Into::into));
        wanted.extend(named_in(file, "URL(\"../").map(Into::into));
    }
    let is_asset = |path: &&Path| path.extension().is_some_and(|it| it == "js" || it == "css");
    let embedded = files::all().map(|file| file.path()).filter(is_asset);
    assert_eq!(BTreeSet::from_iter(wanted.iter().map(|it| &**it)), embedded.collect());

    let words = view::words(Language::En, "").words;
    let openings = [
        "word(\"",
        "button(\"",
        "carefulButton(\"",
        "linkButton(\"",
        "offer(\"",
        "group(\"",
        "data-label=\"",
    ];
    for id in openings.into_iter().flat_map(named) {
        assert!(words.contains_key(id), "{id}");
    }
}

#[tokio::test]
async fn only_this_releases_files_are_kept_for_good_and_all_text_can_come_compressed() {
    let (site, place) = site().await;
    let page = site.get(&place.path).await.text().await;
    let script = page.split("src=\"..").nth(1).unwrap().split('"').next().unwrap();
    assert!(site.get(script).await.header("cache-control").contains("immutable"));
    assert_eq!(site.get("/files/0/assets/table/main.js").await.header("cache-control"), "no-store");
    for path in [script, "/files/0/art/tile/D/0/0", &format!("{}/events", place.path)] {
        let answer =
            request(place.address, &format!("GET {path}"), "Accept-Encoding: br, gzip\r\n", "")
                .await;
        assert_eq!(answer.header("content-encoding"), "gzip", "{path}");
    }
}
