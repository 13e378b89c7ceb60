"""The Gradio layout. Each region is one HTML component, drawn by its script in `assets/ui`."""

from typing import Any

import gradio as gr

from studio.ui.commands import Commands


def theme() -> Any:
    # Gradio's own themes fetch their fonts from the web.
    return gr.themes.Base(
        primary_hue="emerald", neutral_hue="stone", font=["system-ui", "sans-serif"], font_mono=["monospace"]
    )


def shell(commands: Commands) -> Any:
    def send(message: dict[str, Any]) -> dict[str, Any]:
        return commands.answer(message)

    def region(name: str) -> None:
        gr.HTML(
            html_template=f'<div id="{name}"></div>',
            js_on_load=f"import('/ui/desk.js').then((desk) => desk.mount('{name}', element, server));",
            server_functions=[send],
            apply_default_css=False,
            elem_id=f"{name}-box",
        )

    with gr.Blocks(title="Nextleaf", analytics_enabled=False, fill_width=True) as blocks:
        region("shelf")
        with gr.Tabs(elem_id="tabs"):
            with gr.Tab("Write", id="write"), gr.Row(elem_id="desk"):
                region("strip")
                with gr.Column(elem_id="middle"):
                    region("ripple")
                    region("page")
                    region("composer")
                region("meters")
            with gr.Tab("Arc"):
                region("arc")
            with gr.Tab("Class"):
                region("classroom")
            with gr.Tab("Cast & world", id="cast"):
                region("cast")
                region("world")
            with gr.Tab("Map"):
                region("map")
            with gr.Tab("Continuity"):
                region("findings")
            with gr.Tab("Health"):
                region("health")
            with gr.Tab("Editions"):
                region("editions")
            with gr.Tab("Compare"):
                region("compare")
            with gr.Tab("Publish"):
                region("publish")
            with gr.Tab("Models"):
                region("models")
    return blocks
