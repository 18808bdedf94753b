# shellcheck shell=bash
# What the scripts that make packages share. They source it from the top of the checkout.

version=$(sed -n 's/^project(tractrix VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
export version

# add_fonts FOLDER LICENCES
add_fonts() {
  mkdir -p "$1" "$2"
  dpkg-query --listfiles fonts-jura fonts-jetbrains-mono fonts-dejavu-core fonts-mplus \
    fonts-wqy-microhei |
    grep -E '/(Jura-SemiBold|JetBrainsMono-Regular|DejaVuSans|Mplus1-Medium|wqy-microhei)\.(otf|ttf|ttc)$' |
    xargs -d '\n' cp -t "$1"
  cp /usr/share/doc/fonts-jura/copyright "$2/Jura.txt"
  cp /usr/share/doc/fonts-jetbrains-mono/copyright "$2/JetBrainsMono.txt"
  cp /usr/share/doc/fonts-dejavu-core/copyright "$2/DejaVuSans.txt"
  cp /usr/share/doc/fonts-mplus/copyright "$2/MPlus.txt"
  cp /usr/share/doc/fonts-wqy-microhei/copyright "$2/WenQuanYiMicroHei.txt"
}

# complete_licences FOLDER. Debian's copyright files leave out the texts that every Debian has.
complete_licences() {
  local text
  for text in /usr/share/common-licenses/*; do
    if grep -qE "$text([^-0-9]|$)" "$1"/*.txt; then
      cp -L "$text" "$1/${text##*/}.txt"
    fi
  done
}

# refuse_checkout_path FOLDER. A package that knows where it was built may work only there.
refuse_checkout_path() {
  if grep -rlE "$PWD/(src|assets|build|cmake)\b" "$1"; then
    echo "The files above hold the path of this checkout, $PWD" >&2
    return 1
  fi
}
