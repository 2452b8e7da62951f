//! What went wrong, for the visitor.

use unshuffle_classroom::{Error, inquiry::MOST_CARDS};
use unshuffle_engine::{
    Error as EngineError, FileFault, Language,
    limits::{MAX_CARDS, MIN_CARDS},
    search::Conflict,
};
use unshuffle_protocol::Failure;

use super::{interface, t, tr};

/// The engine has the English.
pub fn error(error: &Error) -> String {
    let text = if interface() == Language::German { german(error) } else { error.to_string() };
    let stale = matches!(error, Error::Engine(EngineError::DamagedFile { .. } | EngineError::MissingFile(_)));
    text + if stale {
        tr(" If the site has been updated, reload the page.", " Falls die Seite aktualisiert wurde, lade sie neu.")
    } else {
        ""
    }
}

fn german(error: &Error) -> String {
    match error {
        Error::Engine(error) => german_engine(error),
        Error::IdenticalCards => "Alle Karten lauten gleich, also stimmt jede Reihenfolge. Nimm einen Text mit verschiedenen Sätzen.".into(),
        Error::EveryOrderAccepted => "Jede Reihenfolge gilt als richtig, also gibt es nichts zu lösen. Lass weniger Reihenfolgen gelten.".into(),
        Error::RepeatedCards(number) => format!("Text {number} hat zwei gleich lautende Karten, was Moodle ablehnt. Verbinde oder ändere eine davon."),
        Error::TooManyToExplain(count) => format!("Diese Ansicht zeigt bis zu {MOST_CARDS} Karten, und der Text hat {count}. Nimm größere Stücke."),
        Error::DamagedLink => "Dieser Link ist unvollständig oder beschädigt. Chat-Apps kürzen lange Links manchmal: Lass ihn dir noch einmal schicken.".into(),
        Error::NewerLink => "Dieser Link stammt von einem neueren Unshuffle. Lade die Seite neu, um es zu aktualisieren.".into(),
    }
}

fn german_engine(error: &EngineError) -> String {
    match error {
        EngineError::EmptyText => "Der Text ist leer. Gib mindestens zwei Sätze ein.".into(),
        EngineError::TextTooLong => "Der Text überschreitet die Grenze von 1 MB. Nimm einen Abschnitt daraus.".into(),
        EngineError::NotText => {
            "Das ist kein Text in UTF-8. Speichere ihn mit der Codierung UTF-8 oder füge ihn ein.".into()
        }
        EngineError::File(fault) => german_fault(*fault).into(),
        EngineError::TooFewCards(count) => format!(
            "Zum Ordnen braucht es mindestens {MIN_CARDS} Stücke, und das ergibt {count}. Nimm mehr Text oder schneide feiner."
        ),
        EngineError::TooManyCards(count) => format!(
            "Das ergibt {count} Stücke, und die Grenze liegt bei {MAX_CARDS}. Nimm größere Stücke oder nur einen Abschnitt."
        ),
        EngineError::TooFewSentences { parts, sentences } => format!(
            "{parts} gleiche Teile brauchen mindestens {parts} Sätze, und der Text hat {sentences}. Wähle weniger Teile."
        ),
        EngineError::EmptyFragment(number) => format!("Stück {number} ist leer."),
        EngineError::MissingFile(file) => format!("Die Modelldatei {file} fehlt."),
        EngineError::DamagedFile { file, .. } => format!("Die Modelldatei {file} ist beschädigt."),
        EngineError::Inference(reason) => format!("Das Netz ist gescheitert ({reason})."),
        // Only the command can meet these.
        EngineError::BadRecord(_) | EngineError::NotAPairModel(_) => error.to_string(),
    }
}

fn german_fault(fault: FileFault) -> &'static str {
    match fault {
        FileFault::TooLarge => "Die Datei überschreitet die Grenze von 20 MB. Nimm einen Abschnitt daraus.",
        FileFault::Empty => "Die Datei ist leer.",
        FileFault::Damaged => {
            "Die Datei ist beschädigt oder nicht das, was ihr Name sagt. Speichere sie neu oder füge ihren Text ein."
        }
        FileFault::Encrypted => {
            "Die Datei ist verschlüsselt. Speichere eine Kopie ohne Passwort oder füge ihren Text ein."
        }
        FileFault::HugeUnpacked => "Die Datei ist klein, aber entpackt riesig. Füge einen Abschnitt ihres Textes ein.",
        FileFault::NoText => {
            "Die Datei enthält Bilder und keinen Text. Lass erst eine Texterkennung (OCR) darüber laufen."
        }
        FileFault::Unsupported => {
            "Dieses Format wird nicht unterstützt. Speichere die Datei als .docx, PDF, HTML, Markdown oder Text."
        }
    }
}

pub fn failure(failure: &Failure) -> String {
    match failure {
        Failure::Engine(engine) => error(&engine.clone().into()),
        Failure::Download(file) => t!(
            "The model file {file} could not be downloaded. Check your connection.",
            "Die Modelldatei {file} ließ sich nicht laden. Prüfe deine Verbindung."
        ),
        Failure::WorkerMissing => t!(
            "A part of the page could not be started. Check your connection, or reload the page: your work is kept.",
            "Ein Teil der Seite ließ sich nicht starten. Prüfe deine Verbindung oder lade neu: Deine Arbeit bleibt erhalten."
        ),
        Failure::WorkerCrashed => t!(
            "That was too much for this device. Try again, or take a shorter text.",
            "Das war zu viel für dieses Gerät. Versuche es noch einmal oder nimm einen kürzeren Text."
        ),
    }
}

pub fn conflict(conflict: Conflict, name: impl Fn(usize) -> String) -> String {
    match conflict {
        Conflict::SamePlace(a, b) => t!(
            "{} and {} would have to stand in the same place. Release one of them first.",
            "{} und {} müssten am selben Platz stehen. Löse erst eine der beiden.",
            name(a),
            name(b)
        ),
        Conflict::Torn(a, b) => t!(
            "{} and {} are tied, and their pins would pull them apart. Release a pin or the tie first.",
            "{} und {} sind verbunden, und ihre Plätze würden sie auseinanderziehen. Löse erst einen Platz oder die Verbindung.",
            name(a),
            name(b)
        ),
        Conflict::Loop(card) => t!(
            "These ties would lead from {0} back to {0}.",
            "Diese Verbindungen würden von {0} zurück zu {0} führen.",
            name(card)
        ),
        Conflict::OverTheEdge(card) => t!(
            "With {} in that place, the cards tied to it would run past the start or the end.",
            "Mit {} an diesem Platz würden die verbundenen Karten über den Anfang oder das Ende hinausragen.",
            name(card)
        ),
        Conflict::NoRoom(card) => t!(
            "The pins would leave no gap wide enough for {} and the cards tied to it.",
            "Zwischen den festen Plätzen bliebe keine Lücke für {} und die verbundenen Karten.",
            name(card)
        ),
    }
}
