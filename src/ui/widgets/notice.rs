use icondata_lu as lu;
use leptos::prelude::*;

use super::Icon;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Info,
    Success,
    Warning,
    Error,
}

/// A boxed message. Screen readers announce warnings and errors when they appear.
#[component]
pub fn Notice(#[prop(optional)] tone: Tone, children: Children) -> impl IntoView {
    let (class, icon, role) = match tone {
        Tone::Info => ("notice", lu::LuInfo, None),
        Tone::Success => ("notice success", lu::LuCircleCheck, Some("status")),
        Tone::Warning => ("notice warning", lu::LuTriangleAlert, Some("alert")),
        Tone::Error => ("notice error", lu::LuCircleAlert, Some("alert")),
    };
    view! {
        <div class=class role=role>
            <Icon icon />
            <div>{children()}</div>
        </div>
    }
}

/// An error notice while there is a message.
#[component]
pub fn ErrorNotice(#[prop(into)] message: Signal<Option<String>>) -> impl IntoView {
    move || {
        message
            .get()
            .map(|text| view! { <Notice tone=Tone::Error>{text}</Notice> })
    }
}
