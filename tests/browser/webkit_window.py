"""A WebKitGTK window for WebDriver to drive, which prints to a PDF with no dialog.

WebKit's driver has no command to print, and a driven page's `print()` does nothing. So the page
posts a job to `webkit.messageHandlers.print`, with its `size` in millimetres and its `file`.
This runs under the system's Python, which has the bindings.
"""

import json
from pathlib import Path


def main() -> None:
    import gi

    gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
    from gi.repository import Gtk, WebKit2

    def print_to_file(_: object, message: WebKit2.JavascriptResult, view: WebKit2.WebView) -> None:
        job = json.loads(message.get_js_value().to_json(0))
        partial = Path(job["file"]).with_suffix(".part")
        setup, settings = Gtk.PageSetup(), Gtk.PrintSettings()
        # WebKitGTK's own landscape prints blank pages, so landscape is given as wide paper.
        setup.set_paper_size(Gtk.PaperSize.new_custom("job", "job", *job["size"], Gtk.Unit.MM))
        for side in "top", "right", "bottom", "left":
            getattr(setup, f"set_{side}_margin")(10, Gtk.Unit.MM)
        settings.set_printer("Print to File")
        settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, partial.as_uri())
        operation = WebKit2.PrintOperation(web_view=view, page_setup=setup, print_settings=settings)
        operation.connect("finished", lambda _: partial.rename(job["file"]))
        operation.print_()

    def start(context: WebKit2.WebContext, session: WebKit2.AutomationSession) -> None:
        view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
        messages = view.get_user_content_manager()
        messages.register_script_message_handler("print")
        messages.connect("script-message-received::print", print_to_file, view)
        window = Gtk.Window(child=view)
        window.show_all()
        session.set_application_info(WebKit2.ApplicationInfo())
        session.connect("create-web-view", lambda _: view)
        view.connect("close", lambda _: window.destroy())

    context = WebKit2.WebContext.new_ephemeral()
    context.set_automation_allowed(True)
    context.connect("automation-started", start)
    Gtk.main()


if __name__ == "__main__":
    main()
