# Makes the site's manual from docs/ and README.md. cmake/web/manual.sh runs MkDocs on this.
site_name: Tractrix
docs_dir: ../../../docs
site_dir: ../../../build/web/manual
use_directory_urls: false
exclude_docs: "*.sh"
copyright: Code, art and sound are under the MIT licence.

theme:
  name: material
  font: false # The theme would fetch its fonts from another origin.
  logo: ../icon.svg
  favicon: ../icon.svg
  palette: { scheme: slate, primary: custom, accent: custom }
  features: [content.code.copy, navigation.indexes, search.highlight]

# esbuild writes these two.
extra_css: [manual.css]
extra_javascript: [{ path: manual.js, type: module }]
extra:
  homepage: ../index.html

# hooks/navigation.py adds the pages.
nav:
  - Play the game: ../play/index.html
  - Mod playground: ../mod/index.html

plugins:
  - search:
      lang: [en, ja]
      separator: '[\s\-.,:;!?=()\[\]{}"/、。（）「」]+'
hooks:
  - hooks/pages.py

markdown_extensions:
  - attr_list
  - md_in_html
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      # Headings get the same anchors as in a repository browser.
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }

validation:
  nav: { not_found: ignore } # The game and the playground are outside the manual.
  links: { anchors: warn, unrecognized_links: warn }
