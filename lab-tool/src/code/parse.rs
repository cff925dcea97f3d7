//! Makes an outline, with `syn`.

use super::outline::{Bytes, Function, Item, Member, Outline, Type};
use crate::source::{self, Files};
use anyhow::Result;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// The text of the file at a path in the crate, if there is one.
type Read<'a> = &'a dyn Fn(&str) -> Result<Option<String>>;

/// Follows the `mod` lines from each root: a file, and the module that it is to be.
/// Returns the files that it reached too.
pub fn parse(roots: &[(&str, &str)], read: Read) -> Result<(Outline, Files)> {
    let mut parser = Parser {
        read,
        outline: Outline::default(),
        files: Files::new(),
    };
    for (file, module) in roots {
        parser.file(file, module, parent(file))?;
    }
    // `syn` keeps every text that it has read until it is told not to.
    proc_macro2::extra::invalidate_current_thread_spans();
    Ok((parser.outline, parser.files))
}

struct Parser<'a> {
    read: Read<'a>,
    outline: Outline,
    files: Files,
}

struct Scope<'a> {
    file: &'a str,
    module: &'a str,
    /// Where the files of its modules are, ending in `/`.
    folder: &'a str,
}

impl Parser<'_> {
    /// Whether there is such a file.
    fn file(&mut self, file: &str, module: &str, folder: &str) -> Result<bool> {
        let Some(text) = (self.read)(file)? else {
            return Ok(false);
        };
        anyhow::ensure!(
            self.files.len() < source::MOST_FILES,
            "there are over {} source files; move some away",
            source::MOST_FILES
        );
        if self.files.insert(file.into(), text.clone()).is_some() || source::is_given(file) {
            return Ok(true);
        }
        let scope = Scope {
            file,
            module,
            folder,
        };
        match syn::parse_file(&text) {
            Ok(parsed) => self.items(&parsed.items, &scope)?,
            Err(error) => drop(self.outline.error.get_or_insert(format!("{file}: {error}"))),
        }
        Ok(true)
    }

    fn items(&mut self, items: &[syn::Item], scope: &Scope) -> Result<()> {
        for item in items {
            match item {
                syn::Item::Fn(it) => {
                    let mut function = scope.function(&it.vis, &it.sig, &it.block);
                    function.is_test = it.attrs.iter().any(|it| it.path().is_ident("test"));
                    self.outline.functions.push(function);
                }
                syn::Item::Impl(it) => self.methods(it, scope),
                syn::Item::Struct(it) => self.outline.types.push(Type {
                    item: scope.item(&it.ident, &it.vis, it.struct_token.span, it.span()),
                    members: it.fields.iter().flat_map(members).collect(),
                }),
                syn::Item::Enum(it) => self.outline.types.push(Type {
                    item: scope.item(&it.ident, &it.vis, it.enum_token.span, it.span()),
                    members: Vec::from_iter(it.variants.iter().map(|variant| Member {
                        name: variant.ident.to_string(),
                        kind: String::new(),
                    })),
                }),
                syn::Item::Const(it) => {
                    let (first, last) = (it.const_token.span, it.semi_token.span);
                    let constant = scope.item(&it.ident, &it.vis, first, last);
                    self.outline.constants.push(constant);
                }
                syn::Item::Mod(it) => self.module(it, scope)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn methods(&mut self, block: &syn::ItemImpl, scope: &Scope) {
        for item in &block.items {
            if let syn::ImplItem::Fn(it) = item {
                self.outline.functions.push(Function {
                    owner: Some(kind(&block.self_ty)),
                    is_in_a_trait_impl: block.trait_.is_some(),
                    ..scope.function(&it.vis, &it.sig, &it.block)
                });
            }
        }
    }

    fn module(&mut self, it: &syn::ItemMod, scope: &Scope) -> Result<()> {
        let item = scope.item(&it.ident, &it.vis, it.mod_token.span, it.ident.span());
        let (module, stem) = (&item.path(), format!("{}{}", scope.folder, item.name));
        let folder = &format!("{stem}/");
        self.outline.modules.push(item);
        if let Some((_, items)) = &it.content {
            let file = scope.file;
            return self.items(
                items,
                &Scope {
                    file,
                    module,
                    folder,
                },
            );
        }
        if let Some(path) = it.attrs.iter().find_map(path_attribute) {
            let file = format!("{}{path}", parent(scope.file));
            self.file(&file, module, parent(&file))?;
        } else if !self.file(&format!("{stem}.rs"), module, folder)? {
            self.file(&format!("{stem}/mod.rs"), module, folder)?;
        }
        Ok(())
    }
}

impl Scope<'_> {
    /// `first` is its first word after any `pub`.
    fn item(
        &self,
        name: &syn::Ident,
        visibility: &syn::Visibility,
        first: proc_macro2::Span,
        last: proc_macro2::Span,
    ) -> Item {
        let start = first.byte_range().start;
        let visibility = match visibility {
            syn::Visibility::Inherited => start..start,
            written => bytes(written),
        };
        Item {
            name: name.to_string(),
            module: self.module.into(),
            file: self.file.into(),
            bytes: visibility.start..last.byte_range().end,
            visibility,
        }
    }

    fn function(&self, vis: &syn::Visibility, sig: &syn::Signature, body: &syn::Block) -> Function {
        let braces = body.brace_token.span.join();
        let parameters = sig.inputs.iter().filter_map(|input| match input {
            syn::FnArg::Typed(typed) => Some(bytes(&typed.pat)),
            syn::FnArg::Receiver(_) => None,
        });
        let mut function = Function {
            item: self.item(&sig.ident, vis, sig.span(), braces),
            owner: None,
            is_in_a_trait_impl: false,
            is_test: false,
            constness: sig.constness.as_ref().map(|word| word.span.byte_range()),
            has_self: sig.receiver().is_some(),
            parameters: parameters.collect(),
            body: braces.byte_range(),
            statements: Vec::new(),
            conditions: Vec::new(),
            sums: Vec::new(),
        };
        function.visit_block(body);
        function
    }
}

impl Visit<'_> for Function {
    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        use syn::Expr::{Assign, Binary, Call, MethodCall, While};
        if let syn::Stmt::Expr(Assign(_) | Binary(_) | Call(_) | MethodCall(_), Some(_))
        | syn::Stmt::Expr(While(_), _) = statement
        {
            self.statements.push(bytes(statement));
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_expr_if(&mut self, choice: &syn::ExprIf) {
        self.conditions.extend(conditions(&choice.cond));
        visit::visit_expr_if(self, choice);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.conditions
            .extend(arm.guard.iter().flat_map(|(_, it)| conditions(it)));
        visit::visit_arm(self, arm);
    }

    fn visit_expr_binary(&mut self, it: &syn::ExprBinary) {
        use syn::BinOp::{Add, AddAssign, Eq, Ge, Gt, Le, Lt, Ne, Sub, SubAssign};
        match it.op {
            Add(_) | Sub(_) | AddAssign(_) | SubAssign(_) => {
                self.sums.push((bytes(it), bytes(&it.op).start))
            }
            Eq(_) | Ne(_) | Lt(_) | Le(_) | Gt(_) | Ge(_)
                if !self.conditions.contains(&bytes(it)) =>
            {
                self.conditions.push(bytes(it))
            }
            _ => {}
        }
        visit::visit_expr_binary(self, it);
    }

    // What is in these must be constant.
    fn visit_type(&mut self, _: &syn::Type) {}

    fn visit_expr_repeat(&mut self, _: &syn::ExprRepeat) {}

    fn visit_expr_while(&mut self, _: &syn::ExprWhile) {}

    fn visit_expr_loop(&mut self, _: &syn::ExprLoop) {}

    fn visit_item(&mut self, _: &syn::Item) {}
}

/// A condition, and then each part of it that `&&` or `||` joins.
fn conditions(whole: &syn::Expr) -> Vec<Bytes> {
    match whole {
        syn::Expr::Let(_) => Vec::new(),
        syn::Expr::Binary(it) if matches!(it.op, syn::BinOp::And(_) | syn::BinOp::Or(_)) => {
            let parts = [conditions(&it.left), conditions(&it.right)];
            match parts.iter().any(Vec::is_empty) {
                true => Vec::new(),
                false => [vec![bytes(whole)], parts.concat()].concat(),
            }
        }
        _ => vec![bytes(whole)],
    }
}

fn bytes(syntax: &impl Spanned) -> Bytes {
    syntax.span().byte_range()
}

fn members(field: &syn::Field) -> Vec<Member> {
    let name = field.ident.as_ref().map_or("0".into(), ToString::to_string);
    let member = |part: &str, kind| Member {
        name: format!("{name}{part}"),
        kind,
    };
    match &field.ty {
        syn::Type::Tuple(pair) => (0..)
            .zip(&pair.elems)
            .map(|(index, part)| member(&format!(".{index}"), kind(part)))
            .collect(),
        other if ["Vec2", "Point2"].contains(&&*kind(other)) => {
            vec![member(".x", "f32".into()), member(".y", "f32".into())]
        }
        other => vec![member("", kind(other))],
    }
}

fn kind(written: &syn::Type) -> String {
    match written {
        syn::Type::Path(it) => it.path.segments.last().unwrap().ident.to_string(),
        _ => "other".into(),
    }
}

fn path_attribute(attribute: &syn::Attribute) -> Option<String> {
    let pair = attribute.meta.require_name_value().ok()?;
    match &pair.value {
        syn::Expr::Lit(syn::ExprLit {
            lit: syn::Lit::Str(path),
            ..
        }) if pair.path.is_ident("path") => Some(path.value()),
        _ => None,
    }
}

fn parent(file: &str) -> &str {
    &file[..file.rfind('/').map_or(0, |slash| slash + 1)]
}
