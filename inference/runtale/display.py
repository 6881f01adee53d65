"""Lets a result, or one view of it, show itself in a notebook."""


class Displayed:
    def _repr_html_(self) -> str:
        from runtale.render.notebook import static_html

        return static_html(self)

    def _ipython_display_(self) -> None:
        from runtale.render.notebook import show

        show(self)
